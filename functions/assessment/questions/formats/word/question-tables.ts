/** Tables with named cells: a row for each question, or a table for each with a row for each of its parts. */
import type { WrittenDetails } from '../details';
import type { QuestionDraft } from '../paper/draft';
import { labelOf } from '../paper/labels';
import { type Cell, isBlank, joinLines, trimBlankLines, plainTextOf } from '../paper/lines';
import type { Option } from '../paper/options';
import { LETTERS } from '../question';
import { type Column, COLUMNS } from '../table-columns';

type Field = Column | 'number' | 'option';

const DETAILS = [
  'marks',
  'negativeMarks',
  'level',
  'section',
  'subject',
  'topic',
  'year',
  'difficulty',
] as const;

const normalizeHeading = (heading: string) => heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

const HEADINGS: Record<Field, string[]> = {
  ...COLUMNS,
  number: ['no', 'q', 'q no', 's no', 'sr no', 'sl no', 'question no', 'question number'],
  option: ['option', 'options'],
};

const FIELDS = new Map(
  Object.entries(HEADINGS).flatMap(([field, headings]) =>
    headings.map((heading) => [normalizeHeading(heading), field as Field]),
  ),
);

const fieldOf = (cell: Cell = []) => FIELDS.get(normalizeHeading(plainTextOf(cell.slice(0, 3)).slice(0, 60)));

const isFilled = (cell: Cell = []) => !cell.every(isBlank);

function optionAt(place: number, lines: Cell): Option[] {
  const label = labelOf({ line: 0, text: `(${LETTERS[place] ?? 'k'})` });
  return label ? [{ label, lines }] : [];
}

/** `flags` are the cells beside options, which may say that one is right. */
function toDraft(named: [Field | undefined, Cell, Cell?][]): QuestionDraft {
  const cellOf = (field: Field) => named.find(([name]) => name === field)?.[1] ?? [];
  const listed = named.filter(([name, cell]) => name === 'option' && isFilled(cell));
  const lettered = LETTERS.flatMap((letter, at) =>
    isFilled(cellOf(letter)) ? optionAt(at, cellOf(letter)) : [],
  );
  const options = listed.length > 1 ? listed.flatMap(([, cell], at) => optionAt(at, cell)) : lettered;
  const flagged = listed.flatMap(([, , flag = []], at) =>
    /^(correct|right|yes|true)$/i.test(plainTextOf(flag)) ? `Option ${LETTERS[at]}` : [],
  );
  const stem = trimBlankLines(cellOf('question'));
  const line = named.flatMap(([, cell]) => cell)[0]?.line ?? 1;
  const answers = [joinLines(cellOf('answer'), ' '), { line, text: flagged.join(', ') }].filter(
    (each) => !isBlank(each),
  );
  const details: WrittenDetails = Object.fromEntries(
    DETAILS.map((field) => [field, plainTextOf(cellOf(field))]),
  );
  details.negativeMarks ||= plainTextOf(named.find(([name]) => name === 'marks')?.[2] ?? []);
  return {
    line,
    number: Number(/\d{1,5}/.exec(plainTextOf(cellOf('number')))?.[0]) || undefined,
    passages: [],
    body: options.length > 0 ? { stem, options } : [...stem, ...cellOf('option')],
    answers: answers.map((value) => ({ value })),
    solution: cellOf('solution'),
    details,
    warnings: [],
  };
}

const hasQuestionFields = (fields: (Field | undefined)[]) =>
  fields.includes('question') &&
  fields.some((field) => field === 'answer' || field === 'option' || field === 'b');

function byRows(rows: Cell[][]) {
  const headerAt = rows.slice(0, 3).findIndex((row) => hasQuestionFields(row.map(fieldOf)));
  const fields = rows[headerAt]?.map(fieldOf) ?? [];
  const body = rows
    .slice(headerAt + 1)
    .filter((row) => row.some(isFilled) && !hasQuestionFields(row.map(fieldOf)));
  // "Question | Answer" also heads a key, whose questions are only numbers.
  const isKey = body.every((row) =>
    /^(q\.? ?)?\d*\.?$/i.test(plainTextOf(row[fields.indexOf('question')] ?? [])),
  );
  return headerAt < 0 || isKey
    ? undefined
    : body.map((row) => toDraft(row.map((cell, at) => [fields[at], cell])));
}

function byColumn(rows: Cell[][]) {
  const fields = rows.map(([name]) => fieldOf(name));
  const isKey = /^\d+$/.test(plainTextOf(rows[0]?.[1] ?? []));
  if (fields[0] !== 'question' || !hasQuestionFields(fields) || isKey) return undefined;
  const starts = fields.flatMap((field, at) => (field === 'question' ? at : []));
  return starts.map((start, at) =>
    toDraft(
      rows.slice(start, starts[at + 1]).map(([name, value = [], beside]) => [fieldOf(name), value, beside]),
    ),
  );
}

export const questionsInTable = (rows: Cell[][]) => byRows(rows) ?? byColumn(rows);
