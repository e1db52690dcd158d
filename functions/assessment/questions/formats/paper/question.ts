import { quoted, Unreadable } from '../../../../platform/file-problems';
import { readDetails } from '../details';
import type { ParsedQuestion } from '../parsed';
import { TOO_LONG } from '../question';
import { leadingAnswer, resolveAnswers } from './answers';
import type { QuestionDraft } from './draft';
import { labelsWithin } from './labels';
import { parseIssuesIn, isBlank, type Line, type Run, textOf, trimBlankLines, plainTextOf } from './lines';
import { findOptions, type Option, type QuestionParts } from './options';
import { shortText } from './patterns';

type Warn = (message: string) => void;

/** No question within the length limit has more lines or answers than these. */
const MAX_LINES = 5000;
const MAX_ANSWERS = 10;

const COUNTS_STATEMENTS = /how many of|number of (?:correct|incorrect|true|false)|में से कितन/i;

const nameOf = ({ label }: Option) => label.name.toUpperCase();

/** "How many of these are true?" has a list and no options, and its answer 2 is not the second of them. */
function isListOfStatements({ stem, options }: QuestionParts, answer: string) {
  const last = options.at(-1);
  if (!last || !/^[-+−]?[\d.]+(?: to [-+−]?[\d.]+)?$/.test(answer)) return false;
  const texts = options.map(({ lines }) => plainTextOf(lines));
  if (texts.includes(answer)) return false;
  const areCounts = texts.some((text) => /^(only )?(one|two|three|1|2|3)( only)?$/i.test(text));
  const asksCount = COUNTS_STATEMENTS.test(plainTextOf([...stem, ...last.lines])) && !areCounts;
  const endsInQuestion = trimBlankLines(last.lines).length > 1 && /(\?|_{2,}\.?)$/.test(texts.at(-1) ?? '');
  return asksCount || endsInQuestion || answer.includes(' to ') || last.label.alphabet === 'roman';
}

/** As in "He go (a) / to school (b) / No error (c)", where each label follows its words. */
function endsInLabel({ label, lines: [line] }: Option) {
  const last = line && labelsWithin(line).at(-1);
  return (
    !!last &&
    last.alphabet === label.alphabet &&
    last.signs === label.signs &&
    last.signs !== '.' &&
    last.place === label.place + 1 &&
    !line.text.slice(last.end).replace('.', '').trim()
  );
}

function checkOptions({ stem, options, hasTwin }: QuestionParts, warn: Warn) {
  const twice = options.find(({ label }, at) => label.place === options[at - 1]?.label.place);
  if (twice) throw new Unreadable(`Two options have the letter ${nameOf(twice)}. Change or remove one.`);
  const empty = options.find(({ lines }) => lines.every(isBlank));
  if (empty) throw new Unreadable(`Option ${nameOf(empty)} is empty. Fill it in, or remove it.`);
  const skipping = options.find(({ label }, at) => label.place !== at);
  if (skipping)
    warn(`An option is missing before ${nameOf(skipping)}. Check that it has not run into another.`);
  if (hasTwin && !/match|column|list|मिलान|सुमेलित/i.test(plainTextOf(stem)))
    warn(
      'It has two lists with the same labels, and the last is taken as its options. If they are two questions, number the second.',
    );
  const [last, ...others] = options.toReversed();
  if (last && endsInLabel(last))
    throw new Unreadable(
      'It ends in a label with no option after it. If the labels follow the parts of a sentence, list the parts below it, each after its label.',
    );
  const [, ...extra] = trimBlankLines(last?.lines ?? []);
  if (last && extra.length > 0 && others.every(({ lines }) => trimBlankLines(lines).length === 1))
    warn(
      `${quoted(plainTextOf(extra).replaceAll('\ufffc', '[picture or table]'))} is taken as part of option ${nameOf(last)}. If it is not, move it above the options.`,
    );
}

const HIGHLIGHT_CHECKS: ((run: Run) => boolean | undefined)[] = [
  (run) => run.isColoured,
  (run) => run.marks.includes('strong'),
  (run) => run.marks.includes('u'),
];

/** The options formatted differently from the rest, which is how a teacher marks the correct ones. */
function highlightedOptions(options: Option[]) {
  const runsOf = ({ lines }: Option) =>
    lines.flatMap(({ runs = [] }) => runs).filter(({ text }) => text.trim());
  const sets = HIGHLIGHT_CHECKS.map((isMarked) =>
    options.filter((option) => runsOf(option).length > 0 && runsOf(option).every(isMarked)),
  );
  return sets.find(({ length }) => length > 0 && length < options.length) ?? [];
}

const removeHighlighting = (line: Line): Line => ({
  ...line,
  runs: line.runs?.map((run) => ({
    ...run,
    marks: run.marks.filter((mark) => mark !== 'strong' && mark !== 'u'),
  })),
});

function answerFromHighlighting(marked: Option[], warn: Warn) {
  if (marked.length === 0)
    throw new Unreadable(
      'The question has no answer. End it with a line such as "ANSWER: B", or give it in a key at the end.',
    );
  const names = marked.map(nameOf).join(', ');
  warn(
    `No answer is written, so ${names} is taken as right for being bold, underlined or coloured. Check it, or add "Ans: ${names}".`,
  );
  return `Option ${names}`;
}

function partsOf({ body, answers }: QuestionDraft, warn: Warn): QuestionParts {
  if (!Array.isArray(body)) return body;
  const parts = findOptions(body);
  const answer = shortText(answers[0]?.value);
  if (!isListOfStatements(parts, answer)) return parts;
  warn(
    `Its list is taken as part of its text, and ${answer} as a number to be typed. If the list is its options, write "Option" and the right one's label as the answer.`,
  );
  return { stem: body, options: [] };
}

function passageOf({ passages, number }: QuestionDraft, warn: Warn) {
  return passages.flatMap(({ lines, from, to }) => {
    const [first] = lines;
    if (!first) return [];
    if (to === undefined)
      warn(
        `${quoted(plainTextOf([first]))} names no questions, and is shown with this one. To say which it is for, add "for questions ${from} to ${Math.max(number ?? 0, from + 1)}".`,
      );
    return [...trimBlankLines(lines), { ...first, text: '', runs: first.runs && [], table: undefined }];
  });
}

export function readQuestion(draft: QuestionDraft): Omit<ParsedQuestion, 'line'>[] {
  const warnings = [...draft.warnings];
  const warn = (message: string) => void warnings.push(message);
  if (draft.problem) throw new Unreadable(draft.problem);
  if ((Array.isArray(draft.body) && draft.body.length > MAX_LINES) || draft.answers.length > MAX_ANSWERS)
    throw new Unreadable(TOO_LONG);

  const parts = partsOf(draft, warn);
  const { options } = parts;
  const stem = [...passageOf(draft, warn), ...parts.stem];
  const all = [
    stem,
    ...options.map(({ lines }) => lines),
    draft.answers.map(({ value }) => value),
    draft.solution,
  ];
  const faults = parseIssuesIn(all.flat());
  const fatal = new Set(faults.flatMap(({ message, isFatal }) => (isFatal ? message : [])));
  if (fatal.size > 0) throw new Unreadable([...fatal].join(' '));
  for (const { message } of faults) warn(message);
  checkOptions(parts, warn);

  // "Sol. (b) Because…" gives the answer too.
  const leading =
    draft.answers.length === 0 && options.length > 0 ? leadingAnswer(draft.solution[0]) : undefined;
  const { answer, explanation } = resolveAnswers(leading ? [leading] : draft.answers, options);
  const marked = highlightedOptions(options);
  return [
    {
      text: textOf(stem),
      options: options.map((option) => ({
        label: option.label.name,
        // The highlighting would reveal the answer.
        text: textOf(marked.includes(option) ? option.lines.map(removeHighlighting) : option.lines),
      })),
      answer: answer ?? answerFromHighlighting(marked, warn),
      solution: textOf([
        ...explanation,
        ...(leading ? draft.solution.with(0, leading.rest) : draft.solution),
      ]),
      ...readDetails({ section: draft.section, ...draft.details }, warn),
      warnings,
    },
  ];
}
