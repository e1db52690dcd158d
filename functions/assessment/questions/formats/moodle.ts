import { posix } from 'node:path';
/** Reads the XML that Moodle's question bank exports. */
import { MAX_FILE_QUESTIONS } from '#shared/assessment/library/limits';
import { type FormattedText, pictureMarkup, type TextFormat } from '#shared/text/formats';
import { quoted, Unreadable } from '../../../platform/file-problems';
import { childOf, childrenOf, parseXml, type XmlElement } from '../../../platform/xml';
import { readMarks, topicOfCategory } from './details';
import { readCloze } from './moodle-cloze';
import { readMatching, readOrdering } from './moodle-lists';
import { rangeAround } from './numbers';
import { embedPicture, type ParsedQuestion, type ParsedQuestions, readEachPart } from './parsed';
import { LETTERS } from './question';
import { keysByWeight, rangesByWeight, spellingsByWeight } from './weights';

const UNSUPPORTED_TYPES: [RegExp, string][] = [
  [
    /^description$/,
    'A description is not a question, and the file does not say which questions it introduces. Remove it, and give them its text as their passage in the editor',
  ],
  [/^essay/, 'Essay questions are not supported'],
  [/^randomsamatch$/, 'Random short-answer matching is not supported. Make it a matching question'],
  [/^calculated/, 'Calculated questions are not supported. Make it numerical, with fixed values'],
];

/** `moodle_auto_format` is text that may hold HTML, as is a text that names no format. */
const FORMATS: Partial<Record<string, TextFormat>> = {
  html: 'html',
  plain_text: 'plain',
  markdown: 'markdown',
};

const FILE_ADDRESS =
  /(?<=src=["']|\]\()@@PLUGINFILE@@(\/(?:[^"<>()']|\([^"<>()]{0,50}\)|'(?![\s/>])){1,500})/g;

const malformedError = () =>
  new Unreadable(
    'The file is not whole Moodle XML. In the question bank, choose Export and "Moodle XML format".',
  );

const valueOf = (element: XmlElement, ...path: string[]) => childOf(element, ...path)?.text.trim() ?? '';
const isOn = (value: string) => !/^(false|0)$/i.test(value);
const numberIn = (text: string) => (text ? Number(text.replace(',', '.')) : NaN);

function weightOf({ attributes: { fraction = '0' } }: XmlElement) {
  const weight = numberIn(fraction);
  if (Number.isNaN(weight))
    throw new Unreadable(`An answer's fraction reads ${quoted(fraction)}. Write a percentage, such as 100.`);
  return weight;
}

function decodeUrl(address: string) {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** Returns a function that reads a text element and its embedded pictures. */
function textReader(source: string, pictures: Map<string, Uint8Array>, warn: (message: string) => void) {
  const embed = (name: string, base64: string) =>
    embedPicture(pictures, Buffer.from(base64, 'base64'), posix.extname(name).replace(/\W/g, '') || 'png');

  function textOf(element?: XmlElement, inherited?: TextFormat): FormattedText {
    const inner = childOf(element, 'text');
    // A file written by hand may have HTML's tags unescaped.
    const written = (
      inner?.children.length ? source.slice(inner.start, inner.end) : (inner?.text ?? '')
    ).trim();
    const files = new Map(
      childrenOf(element, 'file').map(({ attributes: { path = '/', name = '' }, text }) => [
        path + name,
        { text, address: '' },
      ]),
    );
    const text = written.replace(FILE_ADDRESS, (_, address: string) => {
      const name = decodeUrl(address.replace(/\?.*/, '')).replaceAll('&amp;', '&');
      const file = files.get(name);
      if (!file)
        throw new Unreadable(
          `The picture ${quoted(name.slice(1))} is not in the file. Add it in Moodle, and export again.`,
        );
      return (file.address ||= embed(name, file.text));
    });
    if (text.includes('@@PLUGINFILE@@'))
      warn('A link to an attached file is left out. Put what students need into the text.');
    const stated = element?.attributes.format;
    return { text, format: stated ? FORMATS[stated] : inherited };
  }

  /** Moodle 1.9 stores one picture separately from the text. */
  function stemOf(question: XmlElement): FormattedText {
    const { text, format } = textOf(childOf(question, 'questiontext'));
    const [name, base64] = [valueOf(question, 'image'), valueOf(question, 'image_base64')];
    const picture =
      name &&
      pictureMarkup(
        base64 ? embed(name, base64) : name,
        '',
        format === 'plain' || format === 'markdown' ? format : 'html',
      );
    return { text: picture ? `${text}\n\n${picture}` : text, format };
  }
  return { textOf, stemOf };
}

function numerical(question: XmlElement, answers: XmlElement[], warn: (message: string) => void) {
  const ranges = answers.flatMap((answer) => {
    const [written, weight] = [valueOf(answer, 'text') || answer.text.trim(), weightOf(answer)];
    // "*" stands for any other answer, to give it feedback.
    if (written === '*' && weight === 0) return [];
    const [value, tolerance] = [numberIn(written), numberIn(valueOf(answer, 'tolerance') || '0')];
    if (Number.isNaN(value + tolerance) || /^-?[1-9]\d{0,2},\d{3}$/.test(written))
      throw new Unreadable(
        `The answer ${quoted(written)} or its tolerance is not a plain number. Write it as 1234.5.`,
      );
    return { weight, range: rangeAround(value, Math.abs(tolerance)) };
  });
  const unit = valueOf(question, 'units', 'unit', 'unit_name');
  if (unit)
    warn(`Students type a number without a unit. Check that the question asks for it in ${quoted(unit)}.`);
  return rangesByWeight(ranges);
}

/** Old exports give the two answers in the site's language, the true one first. */
function trueOrFalse(answers: XmlElement[]) {
  const [right, other] = answers.filter((answer) => weightOf(answer) === 100);
  if (!right || other) throw new Unreadable('Either true or false must be worth 100%.');
  const written = valueOf(right, 'text');
  return /^(true|false)$/i.test(written) ? written : String(right === answers[0]);
}

type Keyed = Pick<ParsedQuestion, 'answer' | 'options' | 'kind' | 'caseSensitive' | 'warnings'>;

type TextOf = ReturnType<typeof textReader>['textOf'];

function keyOf(question: XmlElement, textOf: TextOf, warn: (message: string) => void): Keyed {
  const [{ type = '' }, answers] = [question.attributes, childrenOf(question, 'answer')];
  const options = () => answers.map((answer, at) => ({ label: LETTERS[at] ?? '', text: textOf(answer) }));
  switch (type) {
    case 'numerical':
      return { ...numerical(question, answers, warn), options: [] };
    case 'truefalse':
      return { answer: trueOrFalse(answers), options: [] };
    case 'multichoice':
      return {
        ...keysByWeight(answers.map(weightOf), { takesSeveral: !isOn(valueOf(question, 'single')) }),
        options: options(),
      };
    // The "all or nothing" plug-in marks as we do.
    case 'multichoiceset':
      return {
        kind: 'multiple',
        answer: [{ options: answers.flatMap((answer, at) => (weightOf(answer) > 0 ? at : [])) }],
        options: options(),
      };
    case 'shortanswer':
      return {
        ...spellingsByWeight(
          answers.map((answer) => ({ weight: weightOf(answer), text: valueOf(answer, 'text') })),
        ),
        caseSensitive: isOn(valueOf(question, 'usecase') || '0'),
      };
    case 'matching':
    case 'match':
    case 'ddmatch':
      return readMatching(question, textOf);
    case 'ordering':
      return readOrdering(question, textOf);
  }
  const reason = UNSUPPORTED_TYPES.find(([pattern]) => pattern.test(type))?.[1];
  throw new Unreadable(`${reason ?? `Questions of the kind ${quoted(type)} are not supported`}.`);
}

const MAX_ANSWERS = 50;

function readQuestion(question: XmlElement, source: string, pictures: Map<string, Uint8Array>) {
  const warnings: string[] = [];
  const warn = (message: string) => void warnings.push(message);
  const answers = childrenOf(question, 'answer');
  const count = answers.length + childrenOf(question, 'subquestion').length;
  if (count > MAX_ANSWERS)
    throw new Unreadable(`The question has ${count} answers. Keep at most ${LETTERS.length}.`);
  const { textOf, stemOf } = textReader(source, pictures, warn);
  const text = stemOf(question);
  const general = textOf(childOf(question, 'generalfeedback'), text.format);
  if (/^(cloze|multianswer)$/.test(question.attributes.type ?? ''))
    return readCloze(text).map((gap) => ({
      ...gap,
      solution: general,
      warnings: [...(gap.warnings ?? []), ...warnings],
    }));

  const partOf: TextOf = (element, inherited = text.format) => textOf(element, inherited);
  const { warnings: ofKey = [], ...key } = keyOf(question, partOf, warn);
  const feedback = (general.text ? [] : answers)
    .filter((answer) => weightOf(answer) > (key.kind === 'multiple' ? 0 : 99))
    .map((answer) => textOf(childOf(answer, 'feedback'), text.format))
    .filter((each) => each.text);
  const grade = valueOf(question, 'defaultgrade');
  return [
    {
      ...key,
      text,
      solution: general.text
        ? general
        : { text: feedback.map((each) => each.text).join('\n\n'), format: feedback[0]?.format },
      marks: grade ? readMarks(grade) : undefined,
      keepOrder: !isOn(valueOf(question, 'shuffleanswers')),
      warnings: [...ofKey, ...warnings],
    },
  ];
}

export function readMoodle(source: string): ParsedQuestions {
  if (/<!DOCTYPE[^>[]{0,500}\[/.test(source.slice(0, 2000)))
    throw new Unreadable(
      'The file defines entities of its own, which are not read. Export it from Moodle again.',
    );
  const pictures = new Map<string, Uint8Array>();
  const found: ParsedQuestions = { questions: [], problems: [], pictures };
  let [line, counted, count] = [1, 0, 0];
  let topic: string | undefined;
  function take(element: XmlElement) {
    if (element.name !== 'question') return;
    for (; counted < element.start; counted++) if (source[counted] === '\n') line++;
    if (element.attributes.type === 'category')
      return void (topic = topicOfCategory(valueOf(element, 'category', 'text')));
    if (Math.max(count++, found.questions.length) >= MAX_FILE_QUESTIONS)
      throw new Unreadable(`The file has over ${MAX_FILE_QUESTIONS} questions. Split it.`, line);
    const name = valueOf(element, 'name', 'text');
    const { questions, problems } = readEachPart(
      [{ line, name: `Question ${name ? quoted(name) : count}` }],
      () => readQuestion(element, source, pictures).map((question) => ({ ...question, topic })),
    );
    found.questions.push(...questions);
    found.problems.push(...problems);
  }
  if (parseXml(source, { damaged: malformedError, within: 'quiz', take }).name !== 'quiz')
    throw malformedError();
  return found;
}
