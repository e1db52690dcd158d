/** Classifies a paper's line in isolation. Its real role also depends on the lines around it. */
import { withLatinDigits } from '#shared/text/digits';
import { type Line, sliceLine } from './lines';

/** No marker is longer. Regexes see only this many characters, so they stay fast on any line. */
const MAX_MARKER_LENGTH = 200;

/** The start of a line, or an empty string for code. */
export const lineStartOf = (line?: Line) =>
  !line || line.isFenced ? '' : line.text.slice(0, MAX_MARKER_LENGTH).replaceAll('\u00a0', ' ');

/** All of a line, if it is short enough to be a heading or the like. */
export const shortText = (line?: Line) =>
  line && line.text.length <= MAX_MARKER_LENGTH ? lineStartOf(line).replace(/\s+/g, ' ').trim() : '';

export const QUESTION_WORD = String.raw`(?:q(?:ue|ues|uestion|n)?s?|प्रश्न|प्र)\.? ?(?:(?:nos?|number|संख्या|सं)\.? ?)?`;

const NAMED_NUMBER = new RegExp(
  String.raw`^(\s*)${QUESTION_WORD}[-:]? ?(\d{1,5})(?: ?(\.\)|[.):]-?(?!\d)|[-–—](?= ))|(?=\s|$))\s*`,
  'i',
);
const BARE_NUMBER = /^(\s*)(\(?)(\d{1,5})(?: ?(\.\)|\.(?![\d.])|\))|\t)\s*/;

export interface QuestionNumber {
  value: number;
  /** Equal for numbers that are written alike. */
  style: string;
  /** With `Q` or `Question` before it. */
  isNamed: boolean;
  /** Such as `(1)`, which is far more often an option. */
  isBracketed: boolean;
  length: number;
}

export function numberOf(line?: Line): QuestionNumber | undefined {
  const head = lineStartOf(line);
  const styled = (indent: string, signs: string) => (indent.length > 1 || indent === '\t' ? ' ' : '') + signs;
  const [named, namedIndent = '', digits, sign = ''] = NAMED_NUMBER.exec(withLatinDigits(head)) ?? [];
  // "Q1 = 5 C" and "Q2 is a transistor" are about something called Q.
  if (named && (sign || !/^[=<>+,&a-z]/.test(head.slice(named.length)))) {
    const style = styled(namedIndent, `Q${sign}`);
    return { value: Number(digits), style, isNamed: true, isBracketed: false, length: named.length };
  }
  const [bare, indent = '', bracket = '', value, closer = ''] = BARE_NUMBER.exec(head) ?? [];
  if (!bare || (bracket && closer !== ')')) return undefined;
  const style = styled(indent, bracket + closer);
  return { value: Number(value), style, isNamed: false, isBracketed: !!bracket, length: bare.length };
}

const LABEL = String.raw`(?:[a-j]|[ivx]{1,4}|[कखगघङअबसदए]|बी|सी|डी)`;
const NUMBER = String.raw`[-+−]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+| ?[×x*] ?10\^[({]?[-+−]?\d+[)}]?)?`;
const VALUE = String.raw`(?:option )?[([]?(?:${LABEL}|[a-e]{2,5}|${NUMBER}|true|false|t|mta|bonus)[)\]]?`;
const BARE_ANSWER = new RegExp(
  String.raw`^${VALUE}(?:(?: ?[,;&/±–-] ?| (?:and|or|to|और|या) |(?<=\)) ?(?=\())${VALUE}){0,9}\.?$`,
  'i',
);

/** Labels or numbers and nothing else: `(b)`, `A, C`, `2.4 to 2.6`. */
export const isBareAnswer = (text: string) => text.length <= 60 && BARE_ANSWER.test(text);

const ANSWER_WORD =
  /^\s*[[(]?(?:(?:the )?(?:correct|right) (?:answers?|ans|options?|choice)|answers?|ans|(?:सही )?उत्तर|सही विकल्प|key)(?![a-z])(?: is\b)?/i;
const ANSWER_SIGN = /^(?:\.?\s*:(?:-(?![\d.]))?|\.-(?![\d.])|\.|\s*[-–—=](?![\d.])|\))?\s*/;

/** What follows `Ans:` or the like. A dash that touches a number is left on it, since it may be a minus sign. */
export function answerOf(line: Line) {
  const head = lineStartOf(line);
  const [word] = ANSWER_WORD.exec(head) ?? [];
  if (!word) return undefined;
  const [sign = ''] = ANSWER_SIGN.exec(head.slice(word.length)) ?? [];
  const start = word.length + sign.length;
  const isEnclosed = /^\s*[[(]/.test(word) && /[\])]$/.test(line.text.trimEnd());
  const value = sliceLine(line, start, line.text.trimEnd().length - Number(isEnclosed));
  const text = value.text.slice(0, MAX_MARKER_LENGTH);
  // In code: "ans = 0", "ans.append(x)", "key: value".
  const mayBeCode = /^\s*(ans|answer|key)$/.test(word);
  const isSure = /key$/i.test(word)
    ? !mayBeCode && sign.includes(':') && isBareAnswer(text)
    : sign.includes(':') ||
      (isBareAnswer(text) && !(mayBeCode && sign.includes('='))) ||
      (!mayBeCode && (/^\(\S{1,4}\)/.test(text) || /[.–—-]\s/.test(sign) || (!text && !!sign.trim())));
  return isSure ? { value, hasUnclearDash: /^[-–—][\d.]/.test(text) && !/\s$/.test(sign) } : undefined;
}

const SOLUTION =
  /^\s*(?:(?:detailed )?solution|soln?|explanation|expl?|हल|व्याख्या|स्पष्टीकरण)(?:\.?\s*:-?(?!\d)|\s*:|\.(?![a-z])|\s*[-–—](?=\s|$)|\s*$)\s*/i;

/** What follows `Solution:` or the like. */
export function solutionOf(line: Line) {
  const [word] = SOLUTION.exec(lineStartOf(line)) ?? [];
  return word ? sliceLine(line, word.length) : undefined;
}

const INLINE_MARKER =
  /(?<=\s)(?:[[(]?(?:Ans|ANS|Answer|ANSWER|उत्तर) ?[:.–-]{1,2} ?\(?[\p{L}\d]\)?[\])]?(?=\s*$|\s+(?:Sol|Exp))|(?:Sol|Solution|Explanation) ?[:.])/gu;

/** Puts an answer that ends a line of options, and a solution that follows an answer, on lines of their own. */
export function splitAtMarkers(line: Line): Line[] {
  if (line.isFenced || line.text.length > 10 * MAX_MARKER_LENGTH) return [line];
  const starts = [0];
  let isAnswered = !!answerOf(line);
  for (const { 0: mark, index } of line.text.matchAll(INLINE_MARKER)) {
    const isSolution = /^(Sol|Exp)/.test(mark);
    if (!line.text.slice(0, index).trim()) continue;
    if (isSolution ? !isAnswered : isAnswered || numberOf(line)?.length === index) continue;
    starts.push(index);
    isAnswered = true;
    if (isSolution) break;
  }
  return starts.length === 1 ? [line] : starts.map((start, at) => sliceLine(line, start, starts[at + 1]));
}

/** A rule across the page, or the words that close a paper. */
export const isDecoration = (line: Line) =>
  /^(?:[-–—=*_~ ]{5,}|\*{3,}|[-–—=*_~ ]*(?:end of (?:the )?(?:question )?(?:paper|test)|the end|all the best|best of luck|good luck)[-–—=*_~ !.]*|[-–—=*_~]+ ?end ?[-–—=*_~]+)$/i.test(
    shortText(line),
  );
