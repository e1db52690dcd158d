import gift, {
  type GIFTQuestion,
  type Matching,
  type MultipleChoice,
  type Numerical,
  type NumericalFormat,
  type ShortAnswer,
  type TextFormat,
} from 'gift-pegjs';
import type { FormattedText } from '#shared/text/formats';
import { findSpans } from '#shared/text/inline';
import { Unreadable } from '../../../platform/file-problems';
import { topicOfCategory } from './details';
import { rangeAround } from './numbers';
import { type ParsedQuestion, readEachPart } from './parsed';
import { LETTERS } from './question';
import { keysByWeight, rangesByWeight, spellingsByWeight } from './weights';

/** The parser backtracks, so its input is capped. The cap exceeds a question's limit to allow for markup. */
const MAX_BLOCK_LENGTH = 30_000;

const UNSUPPORTED_TYPES = {
  Description: 'Text with no answers in braces is not a question. Add them, or begin its lines with //',
  Essay: 'Essay questions are not supported',
};

/** The lines of one question, and its category. */
interface Block {
  line: number;
  lines: string[];
  topic?: string;
}

/** GIFT's own default, `moodle`, is text that may hold HTML. */
const textOf = (written?: TextFormat | null): FormattedText => ({
  text: written?.text.trim() ?? '',
  format: written?.format === 'moodle' ? undefined : written?.format,
});

/** An empty line ends a question, except between braces where more answers follow it. */
function blocksOf(text: string) {
  const blocks: Block[] = [];
  let [open, inBraces, afterGap]: [Block | undefined, boolean, boolean] = [undefined, false, false];
  let topic: string | undefined;
  for (const [index, line] of text.split('\n').entries()) {
    if (/^\s*\$CATEGORY:/.test(line)) topic = topicOfCategory(line.replace(/^\s*\$CATEGORY:/, ''));
    if (/^\s*(\/\/|\$CATEGORY:)/.test(line)) continue;
    if (!line.trim()) {
      afterGap = true;
      continue;
    }
    if (!open || (afterGap && !(inBraces && /^\s*[=~#}]/.test(line)))) {
      blocks.push((open = { line: index + 1, lines: [], topic }));
      inBraces = false;
    }
    afterGap = false;
    open.lines.push(line);
    const lastBrace = line.replace(/\\./g, '').match(/[{}]/g)?.at(-1);
    if (lastBrace) inBraces = lastBrace === '{';
  }
  return blocks;
}

function parse(source: string) {
  if (source.length > MAX_BLOCK_LENGTH)
    throw new Unreadable(`The question is over ${MAX_BLOCK_LENGTH} characters long.`);
  try {
    return gift.parse(source);
  } catch (error) {
    const { found } = error as { found?: string | null };
    throw new Unreadable(
      `This is not valid GIFT: ${found ? `"${found}" is out of place` : 'it ends too soon'}. Put the answers in one pair of braces, and a backslash before any ~ = # { } or : that is text.`,
    );
  }
}

const rangeOf = ({ number = NaN, range = 0, numberLow, numberHigh }: NumericalFormat): [number, number] =>
  numberLow === undefined || numberHigh === undefined ? rangeAround(number, range) : [numberLow, numberHigh];

const weightOf = ({ isCorrect, weight }: { isCorrect: boolean; weight: number | null }) =>
  weight ?? (isCorrect ? 100 : 0);

type Keyed = Pick<ParsedQuestion, 'answer' | 'options' | 'kind' | 'solution' | 'warnings'>;

function numeric({ choices }: Numerical): Keyed {
  if (!Array.isArray(choices)) return { options: [], answer: [{ range: rangeOf(choices) }] };
  return {
    options: [],
    ...rangesByWeight(choices.map((choice) => ({ weight: weightOf(choice), range: rangeOf(choice.text) }))),
    solution: textOf(choices.find((choice) => weightOf(choice) === 100)?.feedback),
  };
}

function multipleChoice({ choices }: MultipleChoice): Keyed {
  const weights = choices.map(weightOf);
  const key = keysByWeight(weights, { takesSeveral: !weights.includes(100) });
  const feedback = key.answer.flatMap(({ options }) => options).map((at) => textOf(choices[at]?.feedback));
  const given = feedback.filter(({ text }) => text);
  return {
    ...key,
    options: choices.map(({ text }, at) => ({ label: LETTERS[at] ?? '', text: textOf(text) })),
    solution: { text: given.map(({ text }) => text).join('\n\n'), format: given[0]?.format },
  };
}

function shortAnswer({ choices }: ShortAnswer, source: string): Keyed {
  const key = spellingsByWeight(
    choices.map((choice) => ({ weight: weightOf(choice), text: choice.text.text.trim() })),
  );
  const doubt =
    'The text in braces is taken as the answer to type. If it is part of the question, write \\{ and \\}.';
  return {
    ...key,
    warnings: /(?<!\\)\{\s*=/.test(source) ? key.warnings : [...key.warnings, doubt],
    solution: textOf(choices.find((choice) => weightOf(choice) === 100)?.feedback),
  };
}

const matching = ({ matchPairs }: Matching): Keyed => ({
  kind: 'matching',
  answer: '',
  options: matchPairs.map(({ subquestion, subanswer }, at) => ({
    label: LETTERS[at] ?? '',
    text: textOf(subquestion),
    match: { text: subanswer.trim(), format: 'plain' },
  })),
});

function keyOf(question: Exclude<GIFTQuestion, { type: 'Category' }>, source: string): Keyed {
  switch (question.type) {
    case 'Short':
      return shortAnswer(question, source);
    case 'Matching':
      return matching(question);
    case 'MC':
      return multipleChoice(question);
    case 'Numerical':
      return numeric(question);
    case 'TF':
      // GIFT gives the feedback for a wrong answer first, whichever that is.
      return { options: [], answer: String(question.isTrue), solution: textOf(question.trueFeedback) };
    default:
      throw new Unreadable(`${UNSUPPORTED_TYPES[question.type]}.`);
  }
}

/** The parser silently treats unescaped special characters as GIFT syntax, which changes the text. */
function unescapedIn(source: string) {
  const formulas = findSpans(source, 'formulas').map(({ start, end }) => source.slice(start, end));
  const [command] = /(?<!\\)\\n(?:u|e[qg]?|abla|ot(?:in)?)(?![a-z])/.exec(formulas.join(' ')) ?? [];
  const [sharp] = /(?<=[\s=~])[A-G]#(?=\s*[~=}])/.exec(source) ?? [];
  return [
    ...(command ? [`In GIFT, the \\n of ${command} begins a new line. Write \\${command}.`] : []),
    ...(sharp
      ? [`In GIFT, the # of ${sharp} begins feedback, and is not shown. Write ${sharp.replace('#', '\\#')}.`]
      : []),
  ];
}

const readQuestions = ({ lines, topic }: Block) =>
  parse(lines.join('\n').trim()).flatMap((question) => {
    if (question.type === 'Category') return [];
    const key = keyOf(question, lines.join('\n'));
    const general = textOf('globalFeedback' in question ? question.globalFeedback : undefined);
    const { text, format } = textOf(question.stem);
    // A full stop after the braces makes the parser see a missing word where there is none.
    const stem = { text: text.replace(/(?<=[.?!]) _____ \.$/, ''), format };
    const warnings = [...(key.warnings ?? []), ...unescapedIn(lines.join('\n'))];
    return { ...key, warnings, text: stem, solution: general.text ? general : key.solution, topic };
  });

export const readGift = (text: string) => readEachPart(blocksOf(text), readQuestions);
