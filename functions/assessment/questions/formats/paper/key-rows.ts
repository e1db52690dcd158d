/** Parses answer key entries that are several to a line, or in a table. */
import type { Answer } from './draft';
import { type Cell, isBlank, joinLines, type Line, sliceLine, plainTextOf } from './lines';
import { isBareAnswer, QUESTION_WORD } from './patterns';

export interface KeyEntry {
  line: number;
  number: number;
  answers: Answer[];
  solution: Line[];
  marks?: string;
  warning?: string;
  /** The section that the key puts it under. */
  section?: string;
  /** Which of the file's lists the entry is in, such as the answers or the solutions. */
  part?: number;
}

/** Room for a whole key of 200 answers on one line. */
const MAX_LINE_LENGTH = 4000;

const ENTRY_START = new RegExp(
  String.raw`(?<=^|[\s,;|])(?:${QUESTION_WORD})?(\d{1,4})( ?[.):=–—-]{1,2}\s*|\s+|(?=[(\p{L}]))`,
  'giu',
);

const entry = (line: number, number: number, value: Line): KeyEntry => ({
  line,
  number,
  answers: isBlank(value) ? [] : [{ value }],
  solution: [],
});

/** "1. b  2. a, c  3. 2.5", or nothing if the line holds anything else. */
export function entriesInLine(line: Line) {
  const { text } = line;
  if (line.isFenced || text.length > MAX_LINE_LENGTH || !/^\s*(\d|q|प्र)/i.test(text)) return [];
  const [first, ...others] = text.matchAll(ENTRY_START);
  if (!first || text.slice(0, first.index).trim()) return [];
  // After "1. b", "2.5" is an answer. After "1.b" it is an entry.
  const shapeOf = ({ 0: written, 2: sign = '', index }: RegExpExecArray) =>
    sign.trim() + (sign.endsWith('.') && /\d/.test(text[index + written.length] ?? '') ? 'digit' : '');
  const isTight = ({ 2: sign }: RegExpExecArray) => sign === '.';
  const entries: KeyEntry[] = [];
  let open = first;
  function close(end: number) {
    const from = open.index + open[0].length;
    const value = text.slice(from, Math.min(end, from + 100)).replace(/[\s,;|]+$/, '');
    const isAnswer =
      isBareAnswer(value.replace(/\s+/g, ' ')) && !/[^\s,;|]/.test(text.slice(from + value.length, end));
    if (isAnswer) entries.push(entry(line.line, Number(open[1]), sliceLine(line, from, from + value.length)));
    return isAnswer;
  }
  for (const next of others) {
    const isAlike = shapeOf(next) === shapeOf(first) || (isTight(first) && isTight(next));
    if (isAlike && Number(next[1]) > Number(open[1]) && close(next.index)) open = next;
  }
  return close(text.length) ? entries : [];
}

/** The cells of a typed table's row. */
export function cellsOf(line: Line): Cell[] {
  const { text } = line;
  if (line.isFenced || text.length > MAX_LINE_LENGTH) return [];
  const isBarred = text.includes('|');
  const cell = isBarred ? /[^|]+/g : /\t|\S {2}/.test(text) ? /\S+(?: \S+)*/g : /\S+/g;
  return Array.from(text.trimEnd().matchAll(cell), ({ 0: written, index }) => [
    sliceLine(line, index, index + written.length),
  ]);
}

const HEADINGS = {
  number: new RegExp(String.raw`^(?:${QUESTION_WORD}|(?:s|sr|sl)\.? ?no\.?|no\.?|#)$`, 'i'),
  answer:
    /^(?:(?:correct|right|final) )?(?:ans(?:wers?)?|key|option|answer key|key ?\/ ?range|(?:सही )?उत्तर)[.:]?$/i,
  solution: /^(?:solution|explanation|हल|व्याख्या)s?$/i,
  marks: /^marks?$/i,
};

type Column = keyof typeof HEADINGS;

const columnOf = (cell: Cell = []) =>
  (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column].test(plainTextOf(cell).slice(0, 40)));

const numberIn = (cell: Cell = []) => Number(/^(?:q\.? ?)?(\d{1,4})[.)]?$/i.exec(plainTextOf(cell))?.[1]);

const areConsecutive = (cells: Cell[]) =>
  cells.length > 1 && cells.every((cell, at) => numberIn(cell) === numberIn(cells[0]) + at);

const filled = (cells: Cell[]) => cells.slice(0, cells.findLastIndex((cell) => plainTextOf(cell)) + 1);

/** "Q. No. | Answer", or "Q | 1 | 2 | 3" above a row of answers. */
export const isKeyHeader = (cells: Cell[]) =>
  columnOf(cells[0]) === 'number' &&
  (cells.some((cell) => columnOf(cell) === 'answer') ||
    (cells.length > 2 && areConsecutive(filled(cells.slice(1)))));

/** With the row below its header, since a question's own table may also begin "Q | 0 | 1". */
export function isKeyTable([header = [], ...rows]: Cell[][]) {
  const [first] =
    rows.slice(0, 2).find((cells) => cells.some((cell) => /[\p{L}\d]/u.test(plainTextOf(cell)))) ?? [];
  const isAcross = !header.some((cell) => columnOf(cell) === 'answer');
  return isKeyHeader(header) && (isAcross ? columnOf(first) === 'answer' : numberIn(first) > 0);
}

function entriesByHeader(header: (Column | undefined)[], cells: Cell[]) {
  const entries: KeyEntry[] = [];
  let open: KeyEntry | undefined;
  for (const [at, cell] of cells.entries()) {
    const value = joinLines(cell, ' ');
    if (header[at] === 'number') {
      open = numberIn(cell) ? { ...entry(value.line, numberIn(cell), value), answers: [] } : undefined;
      if (open) entries.push(open);
      else if (!isBlank(value)) return undefined;
    } else if (open && !isBlank(value)) {
      if (header[at] === 'answer') open.answers.push({ value });
      if (header[at] === 'solution') open.solution = cell;
      if (header[at] === 'marks') open.marks = plainTextOf(cell);
    }
  }
  return entries;
}

/** Returns a stateful row parser, which returns undefined for a row of no recognised table. */
export function keyTableReader() {
  let header: (Column | undefined)[] | undefined;
  let numbers: number[] | undefined;
  return function readRow(cells: Cell[]): KeyEntry[] | undefined {
    if (cells.length === 0) return undefined;
    if (cells.every((cell) => /^[-:+= ]*$/.test(plainTextOf(cell)))) return [];
    const values = filled(columnOf(cells[0]) ? cells.slice(1) : cells);
    const above = numbers;
    numbers = undefined;
    if (above)
      return values.length === above.length || cells[0]?.[0]?.runs
        ? values.map((cell, at) => entry(cell[0]?.line ?? 1, above[at] ?? 0, joinLines(cell, ' ')))
        : undefined;
    const isPlain =
      values.every((cell) => !/[.)]$/.test(plainTextOf(cell))) || !!columnOf(cells[0]) || values.length > 3;
    if (areConsecutive(values) && isPlain && (columnOf(cells[0]) || (!header && values.length > 2))) {
      numbers = values.map(numberIn);
      return [];
    }
    if (isKeyHeader(cells)) {
      header = cells.map(columnOf);
      return [];
    }
    if (header && cells.length === header.length) return entriesByHeader(header, cells);
    const listed = entriesInLine(joinLines(cells.flat(), '\t'));
    return listed.length > 1 || (listed.length === 1 && (header || cells.length > 1) && cells[0]?.[0]?.runs)
      ? listed
      : undefined;
  };
}
