import { letterAt } from '#shared/assessment/questions/keys';
import { withLatinDigits } from '#shared/text/digits';
import { quoted, Unreadable } from '../../../platform/file-problems';

/** The ways in which an answer can name an option. */
export type AnswerStyle = 'letter' | 'number' | 'text';

export interface NamedOption {
  label: string;
  /** The option's text, with and without formatting. */
  spellings: string[];
}

/** One interpretation of an answer: sets of option indexes, any one set being correct. */
export interface Interpretation {
  style: AnswerStyle;
  sets: number[][];
}

export const EITHER = /\s+(?:or|या|अथवा)\s+/i;
const ALSO = /\s*[,;&]\s*|\s+(?:and|और|तथा|एवं|व)\s+/i;
const LABEL_WORD =
  /\b(?:options?|opt|choices?)(?![a-z]{2})|\b(?:and|both|only)\b|विकल्प|और|तथा|एवं|(?<= )व(?= )/g;
const LABEL_AND_TEXT =
  /^((?:option|choice)? ?[([]?(?:\p{L}|\d{1,2}|[ivx]{2,4}) ?(?:[)\]]|[.:–-](?= )))[ .:–-]*(\S.*)$/isu;

const normalizeText = (text: string) => text.normalize('NFC').replace(/\s+/g, ' ').trim();
const isNumber = (label: string) => /^\d+$/.test(label);
const all = <Entry>(entries: (Entry | undefined)[]) =>
  entries.length > 0 && !entries.includes(undefined) ? (entries as Entry[]) : undefined;

/** A table's column `b` is also its `option 2`, and a paper's second option is B whatever it is labelled. */
function indexOfLabel(label: string, options: NamedOption[]) {
  const letter = isNumber(label) ? letterAt(Number(label) - 1).toLowerCase() : label;
  const own = options.findIndex((option) => option.label === label || option.label === letter);
  if (own >= 0) return own;
  const isLettered = /^[a-j]$/.test(options[0]?.label ?? '') && options[0]?.label !== 'i';
  const counted = options.findIndex((_, at) => letterAt(at).toLowerCase() === letter);
  return isLettered || counted < 0 ? undefined : counted;
}

function labelsIn(answer: string, options: NamedOption[]) {
  // "Ba" is barium, and not options B and A.
  if (/^[A-J][a-j]+$/.test(answer)) return [];
  const words = withLatinDigits(answer)
    .toLowerCase()
    .replace(LABEL_WORD, ' ')
    .replace(/(?<=^|\s)(\d+)[.,]0+(?=$|\s)/g, '$1');
  if (/\d\.\d/.test(words)) return [];
  return words
    .split(/[\s,;&/|+()[\].:_]+/)
    .flatMap((word) =>
      /^[a-j]+$/.test(word) && !options.some(({ label }) => label === word) ? word.split('') : word || [],
    );
}

function byLabel(answer: string, options: NamedOption[]): Interpretation | undefined {
  const parts = answer.split(EITHER).map((part) => labelsIn(part, options));
  const isRepeating = (labels: string[]) => new Set(labels).size < labels.length;
  const sets = all(parts.map((labels) => all(labels.map((label) => indexOfLabel(label, options)))));
  return sets && !parts.some(isRepeating)
    ? { style: parts.flat().every(isNumber) ? 'number' : 'letter', sets }
    : undefined;
}

function indexOfText(text: string, options: NamedOption[]) {
  const placesBy = (fold: (each: string) => string) =>
    options.flatMap(({ spellings }, at) => (spellings.some((each) => fold(each) === fold(text)) ? at : []));
  const [exact] = placesBy(normalizeText);
  const [loose, rival] = placesBy((each) =>
    normalizeText(each)
      .toLowerCase()
      .replace(/(?<=\p{L}{2})\.$/u, ''),
  );
  return exact ?? (rival === undefined ? loose : undefined);
}

/** `(2,3)` may be the option "(2, 3)", and `AC` the option "A and C only", as well as two labels. */
function indexOfList(answer: string, options: NamedOption[]) {
  const bare = (text: string) =>
    text
      .toLowerCase()
      .replace(/\b(?:and|both|only)\b|और|तथा|केवल|[\s()]/g, ' ')
      .split(/[ ,;&]+/)
      .join(' ')
      .trim()
      .replace(/ ?\/ ?/g, '/');
  const labels = labelsIn(answer, options);
  if (labels.length < 2 || !byLabel(answer, options) || /opt|choice|विकल्प/i.test(answer)) return undefined;
  const lists = [bare(answer), labels.join(' ')];
  const place = options.findIndex(({ spellings }) => spellings.some((each) => lists.includes(bare(each))));
  return place < 0 ? undefined : place;
}

function byText(answer: string, options: NamedOption[]): Interpretation | undefined {
  const whole = indexOfText(answer, options) ?? indexOfList(answer, options);
  const sets =
    whole === undefined
      ? all(
          answer.split(EITHER).map((part) => all(part.split(ALSO).map((text) => indexOfText(text, options)))),
        )
      : [[whole]];
  return sets && { style: 'text', sets };
}

/** Such as `C) Tree`. The label and the text must agree. */
function byLabelAndText(answer: string, options: NamedOption[]) {
  const [, label = '', text = ''] = LABEL_AND_TEXT.exec(answer) ?? [];
  const reading = byLabel(label, options);
  if (!reading) return undefined;
  const place = reading.sets[0]?.[0] ?? 0;
  if (indexOfText(text, options) === place) return reading;
  const actual = quoted(options[place]?.spellings[0] ?? '');
  throw new Unreadable(
    `The answer ${quoted(answer)} names option ${letterAt(place)}, which reads ${actual}. Mend one of them, or give only the letter.`,
  );
}

/** Every interpretation of an answer: `B`, `2`, `A;C`, `A OR C`, `C) Tree` or an option's own text. */
export function interpretAnswer(answer: string, options: NamedOption[]) {
  const readings = [byLabel(answer, options), byText(answer, options)].filter((reading) => !!reading);
  const both = readings.length === 0 && byLabelAndText(answer, options);
  return both ? [both] : readings;
}

const meaningOf = ({ sets }: Interpretation) =>
  sets.map((set) => set.map(letterAt).toSorted().join(', ')).join(' or ');

export const isAmbiguous = (readings: Interpretation[]) => new Set(readings.map(meaningOf)).size > 1;

const STYLE_NAMES = { letter: 'a letter', number: "an option's number", text: "an option's text" };
const STYLE_PLURALS = { letter: 'letters', number: 'numbers', text: "options' texts" };

function rejectAnswer(answer: string, options: NamedOption[]): never {
  const labels = answer.split(EITHER).flatMap((part) => labelsIn(part, options));
  const lacking = labels.find((label) => indexOfLabel(label, options) === undefined);
  if (lacking === '0')
    throw new Unreadable(
      'The answer is 0, and options count from 1. If this file counts from 0, add 1 to every answer.',
    );
  if (lacking && answer.length < 20 && /^[a-j]$|^\d$/.test(lacking) && !/^[a-z]{3,}$/.test(answer))
    throw new Unreadable(
      `The answer names option ${lacking.toUpperCase()}, which the question does not have.`,
    );
  throw new Unreadable(
    `The answer ${quoted(answer)} does not clearly name options. Give their letters, as in B or A, C.`,
  );
}

/** `styles` are the styles of the file's unambiguous answers, and are used to resolve an ambiguous answer. */
export function resolveAnswer(answer: string, options: NamedOption[], styles: Set<AnswerStyle>) {
  const readings = interpretAnswer(answer, options);
  const [first = rejectAnswer(answer, options)] = readings;
  if (!isAmbiguous(readings)) return { sets: first.sets };

  const describe = (reading: Interpretation) => {
    const texts = reading.sets.flat().map((place) => quoted(options[place]?.spellings[0] ?? ''));
    return `${STYLE_NAMES[reading.style]} (option ${meaningOf(reading)}: ${texts.join(', ')})`;
  };
  const doubt = `The answer ${quoted(answer)} could be ${readings.map(describe).join(' or ')}.`;
  const [usual, rival] = readings.filter(({ style }) => styles.has(style));
  if (!usual || rival)
    throw new Unreadable(
      `${doubt} Write ${readings.map((each) => `"Option ${meaningOf(each)}"`).join(' or ')}.`,
    );
  const warning = `${doubt} The file's other answers are ${STYLE_PLURALS[usual.style]}, so option ${meaningOf(usual)} is taken as right.`;
  return { sets: usual.sets, warning };
}
