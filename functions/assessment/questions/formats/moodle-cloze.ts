/** Moodle's "embedded answers": a text with gaps such as `{1:SHORTANSWER:=Paris~%50%Lyon#Close}`. */
import { documentText } from '#shared/text/document';
import type { FormattedText } from '#shared/text/formats';
import { parseHtml } from '#shared/text/parse-html';
import { quoted, Unreadable } from '../../../platform/file-problems';
import { readMarks } from './details';
import { rangeAround } from './numbers';
import type { ParsedQuestion } from './parsed';
import { LETTERS } from './question';
import { keysByWeight, rangesByWeight, spellingsByWeight } from './weights';

const MAX_GAPS = 30;
const BLANK = '_____';

/** An unclosed gap stops at the next one, which keeps the search linear. */
const GAP = /\{(\d*):([A-Z_]+):((?:\\.|(?!\{\d*:[A-Z_]+:)[^\\}]){1,5000})\}/gs;
const ANSWER = /^\s*(?:(=)|%(-?\d+(?:[.,]\d+)?)%)?((?:\\.|[^\\#])*)/s;

type Keyed = Pick<ParsedQuestion, 'kind' | 'answer' | 'options' | 'caseSensitive' | 'keepOrder' | 'warnings'>;

/** The # of an entity such as `&#39;` begins no feedback. */
const answersIn = (written: string) =>
  written.split(/(?<!\\)~/).flatMap((each) => {
    const [, isRight, weight = '0', text = ''] = ANSWER.exec(each.replaceAll('&#', '&\\#')) ?? [];
    const unescaped = text.replace(/\\([}#~/"\\])/g, '$1').trim();
    return unescaped ? { weight: isRight ? 100 : Number(weight.replace(',', '.')), text: unescaped } : [];
  });

function rangeIn(text: string) {
  const [value = NaN, tolerance = 0] = text.split(':').map((part) => Number(part.replace(',', '.')));
  if (Number.isNaN(value + tolerance) || /^-?[1-9]\d{0,2},\d{3}(:|$)/.test(text))
    throw new Unreadable(`The answer ${quoted(text)} is not a plain number. Write it as 1234.5.`);
  return rangeAround(value, Math.abs(tolerance));
}

function keyOf(type: string, written: string, format: FormattedText['format']): Keyed {
  const answers = answersIn(written);
  if (/^(SHORTANSWER(_C)?|SAC?|MWC?)$/.test(type)) {
    const typed = (text: string) => (format === 'html' ? documentText(parseHtml(text).blocks) : text);
    const spellings = answers.map(({ weight, text }) => ({ weight, text: typed(text) }));
    return { ...spellingsByWeight(spellings), caseSensitive: type.endsWith('C') };
  }
  if (/^(NUMERICAL|NM)$/.test(type)) {
    const numbers = answers.filter(({ weight, text }) => text !== '*' || weight !== 0);
    return {
      options: [],
      ...rangesByWeight(numbers.map(({ weight, text }) => ({ weight, range: rangeIn(text) }))),
    };
  }
  const [, family, flags] = /^(MULTICHOICE|MC|MULTIRESPONSE|MR)_?([VH]?S?)$/.exec(type) ?? [];
  if (!family) throw new Unreadable(`A gap of the kind ${quoted(type)} is not supported.`);
  return {
    ...keysByWeight(
      answers.map(({ weight }) => weight),
      { takesSeveral: /^(MULTIRESPONSE|MR)$/.test(family) },
    ),
    options: answers.map(({ text }, at) => ({ label: LETTERS[at] ?? '', text: { text, format } })),
    keepOrder: !flags?.endsWith('S'),
  };
}

/** One gap is one question. Several are a group, with the text as their passage. */
export function readCloze({ text, format }: FormattedText): Omit<ParsedQuestion, 'line'>[] {
  const gaps = [...text.matchAll(GAP)];
  if (gaps.length === 0 || gaps.length > MAX_GAPS) {
    throw new Unreadable(
      `A cloze question needs 1 to ${MAX_GAPS} gaps such as {1:SHORTANSWER:=Paris}, and this one has ${gaps.length}.`,
    );
  }
  let number = 0;
  const blanked = {
    text: text.replace(GAP, () => (gaps.length > 1 ? `(${++number}) ${BLANK}` : BLANK)),
    format,
  };
  if (/\{\d*:[a-z_]+:/i.test(blanked.text))
    throw new Unreadable(
      'A gap cannot be read, and would show its answer. Write it as {1:SHORTANSWER:=Paris}.',
    );
  return gaps.map(([, marks, type = '', answers = ''], at) => ({
    ...keyOf(type, answers, format),
    ...(gaps.length > 1
      ? { passage: blanked, text: { text: `Fill in gap (${at + 1}).`, format } }
      : { text: blanked }),
    marks: marks ? readMarks(marks) : undefined,
  }));
}
