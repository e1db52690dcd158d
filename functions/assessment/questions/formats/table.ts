import type { QuestionKind } from '#shared/assessment/grading/marking';
import { MAX_FILE_QUESTIONS } from '#shared/assessment/library/limits';
import { QUESTION_ID } from '#shared/assessment/questions/fields';
import { UPLOAD_KINDS } from '#shared/content/media/uploads';
import { documentText } from '#shared/text/document';
import { type FormattedText, TEXT_FORMATS } from '#shared/text/formats';
import { LANGUAGE_RULE } from '#shared/text/language-field';
import { parseHtml } from '#shared/text/parse-html';
import { readLanguage } from '#shared/text/read-language';
import { quoted, Unreadable } from '../../../platform/file-problems';
import { readTable, type TableRow } from '../../../platform/tables/read-table';
import { readDetails } from './details';
import { pairColumns } from './paired-columns';
import { type ParsedOption, type ParsedQuestion, type ParsedQuestions } from './parsed';
import { LETTERS } from './question';
import {
  type Column,
  COLUMNS,
  flagColumn,
  matchColumn,
  TRANSLATABLE,
  translatedColumn,
} from './table-columns';

type Row = TableRow<Column>;
type Warn = (message: string) => void;

const SPREADSHEET_DATE = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;
const SPREADSHEET_ERROR = /^#(NAME\?|VALUE!|REF!|DIV\/0!)$/;
const YES = /^(yes|y|true|t|1([.,]0+)?|x|✓|✔|correct|right)$/i;
const NO = /^(no|n|false|f|0([.,]0+)?|-|✗|incorrect|wrong|)$/i;

const KINDS: [RegExp, QuestionKind][] = [
  // "Multiple choice" usually means one answer, so only these say that several may be ticked.
  [/^(multiple|msq|multi(ple)?[ _-]?(select|correct|answers?))$/i, 'multiple'],
  [/^(single([ _-]?(choice|correct))?|mcq|scq)$/i, 'single'],
  [/^(numeric(al)?|nat|integer)$/i, 'numeric'],
  [/^short([ _-]?answer)?$/i, 'short'],
  [/^match(ing|[ _-]the[ _-](following|columns?|pairs))?$/i, 'matching'],
  [/^ordering$/i, 'ordering'],
];

const ARROW = /(?:^|\s)(?:->|→)\s/;
const SAME_PASSAGE = /^(same( as above)?|ditto|-do-|")$/i;

const hasMatches = ({ cells }: Pick<Row, 'cells'>) => LETTERS.some((letter) => cells[matchColumn(letter)]);

function readKind({ cells }: Row) {
  const kind = KINDS.find(([pattern]) => pattern.test(cells.kind))?.[1];
  if (!kind && /essay|match|short|descri/i.test(cells.kind))
    throw new Unreadable(`Questions of the kind ${quoted(cells.kind)} are not supported.`);
  if (hasMatches({ cells })) {
    if (kind && kind !== 'matching')
      throw new Unreadable(
        `The row has matches, but its kind is ${quoted(cells.kind)}. Write matching, or clear them.`,
      );
    return 'matching';
  }
  // Papers also give these names to a choice among ready-made matchings or orders.
  const isChoice =
    (kind === 'matching' || kind === 'ordering') && /^(option )?\(?[a-j\d]\)?$/i.test(cells.answer);
  return isChoice ? undefined : kind;
}

/** Each item's match is in a column of its own or, if the row has none, after an arrow. */
function readPairs(
  { cells }: Row,
  textIn: (column: Column) => FormattedText,
  hasColumns: boolean,
): ParsedOption[] {
  return LETTERS.filter((letter) => cells[letter] || cells[matchColumn(letter)]).map((label) => {
    if (hasColumns) return { label, text: textIn(label), match: textIn(matchColumn(label)) };
    const [left = '', right, further] = cells[label].split(ARROW).map((side) => side.trim());
    const { text, format } = textIn(label);
    if (right === undefined || further !== undefined || text !== cells[label]) {
      throw new Unreadable(
        `Write ${quoted(cells[label])} as "item -> match", with one arrow and no formatting, or put its match in a column "match ${label}".`,
      );
    }
    return { label, text: { text: left, format }, match: { text: right, format } };
  });
}

function readFormat(text: string, warn: Warn) {
  const format = TEXT_FORMATS.find((each) => each === text.toLowerCase());
  if (text && !format)
    warn(`The format ${quoted(text)} is not known, and is ignored. Write plain, markdown or html.`);
  return format;
}

function readFlag(text: string, heading: string) {
  if (YES.test(text) || NO.test(text)) return YES.test(text);
  throw new Unreadable(`The cell for ${heading} reads ${quoted(text)}. Write yes or no.`);
}

/** A spreadsheet turns a typed 1/2 into a date, and -x into an error. */
function checkUnchanged({ cells, values }: Row, warn: Warn) {
  for (const column of ['answer', ...LETTERS, ...LETTERS.map(matchColumn)] as const) {
    const isDate = SPREADSHEET_DATE.test(values[column]);
    if (
      SPREADSHEET_ERROR.test(cells[column]) ||
      (isDate && column === 'answer' && !LETTERS.some((letter) => cells[letter] === cells.answer))
    ) {
      throw new Unreadable(
        `The spreadsheet has turned a cell into ${quoted(cells[column])}. Format it as text, and type it again.`,
      );
    }
    if (isDate && column !== 'answer')
      warn(
        `${column.endsWith('Match') ? 'Match' : 'Option'} ${column.charAt(0).toUpperCase()} is a date in the spreadsheet, and reads ${quoted(cells[column])}. If that is not what was typed, format the cell as text.`,
      );
  }
}

/** Uses the cell's value behind ₹1,500, but the displayed text for a rounded number or a percentage. */
function numericAnswer({ cells, values }: Row, warn: Warn) {
  const [shown, stored] = [cells.answer, Number(values.answer)];
  if (shown === values.answer || Number.isNaN(stored) || /[%/:]/.test(shown)) return shown;
  const digits = Number(
    /[\d.]+(e[-+]?\d+)?/i.exec(shown.replaceAll(',', '').replace(/^\D*\p{L}\./u, ''))?.[0],
  );
  if (Number.isNaN(digits) || digits === Math.abs(stored)) return values.answer;
  const rounded = Math.sign(stored) * digits;
  warn(
    `The answer is shown as ${quoted(shown)}, and its cell holds ${stored}. ${rounded} is taken as right; to accept both, write a range.`,
  );
  return String(rounded);
}

function readAnswer(row: Row, options: ParsedOption[], warn: Warn): ParsedQuestion['answer'] {
  const { cells, html } = row;
  const flagged = LETTERS.filter((letter) =>
    readFlag(cells[flagColumn(letter)], `whether option ${letter.toUpperCase()} is right`),
  );
  if (!cells.answer && options.length > 0 && LETTERS.some((letter) => cells[flagColumn(letter)])) {
    const places = flagged.map((letter) => options.findIndex(({ label }) => label === letter));
    if (places.includes(-1)) throw new Unreadable('An empty option is marked as right.');
    return [{ options: places }];
  }
  if (flagged.length > 0 && cells.answer)
    warn('The row has both an answer and options that are marked as right. The answer is used.');
  const markup = html.answer ?? (/^<(\w+)[^]*<\/\1>$|<\/sup>/.test(cells.answer) ? cells.answer : undefined);
  const isOptionsText = LETTERS.some((letter) => cells[letter] === cells.answer && !html.answer);
  if (markup && !isOptionsText) return documentText(parseHtml(markup).blocks).trim();
  return options.length > 0 ? cells.answer : numericAnswer(row, warn);
}

/** Serial numbers and other systems' ids are ignored: they repeat between files, and shift when a row is added. */
function readId(cell: string) {
  const id = cell.toLowerCase();
  return QUESTION_ID.test(id) || id === 'new' ? id : undefined;
}

/** Returns a function that gives each row's passage and its translation in turn, which may be those of the row above. */
function passageReader() {
  let above: { own: FormattedText; translated: FormattedText } | undefined;
  return ({ cells }: Row, written: FormattedText, translated: FormattedText) => {
    const isDitto = ({ text }: FormattedText) => SAME_PASSAGE.test(text) && !cells.passageFormat;
    const own = isDitto(written) ? above?.own : written;
    const isShared =
      own?.text === above?.own.text && (isDitto(translated) || (!translated.text && !cells.passageFormat));
    if (own && (own.text || !isDitto(written)))
      return (above = { own, translated: above && isShared ? above.translated : translated });
    throw new Unreadable(`The passage reads ${quoted(cells.passage)}, but the row above has none.`);
  };
}

/** The row with each translated cell in the place of the one that it translates. */
function translatedRow(row: Row): Row {
  const moved = <Cells extends Row['html']>(cells: Cells): Cells => ({
    ...cells,
    ...Object.fromEntries(TRANSLATABLE.map((column) => [column, cells[translatedColumn(column)]])),
  });
  return { ...row, cells: moved(row.cells), values: moved(row.values), html: moved(row.html) };
}

function readTranslationLanguage({ cells: { translationLanguage } }: Row) {
  const language = translationLanguage ? readLanguage(translationLanguage) : undefined;
  if (translationLanguage && !language)
    throw new Unreadable(
      `The translation's language reads ${quoted(translationLanguage)}. ${LANGUAGE_RULE}.`,
    );
  return language;
}

function readRow(row: Row, passageOf: ReturnType<typeof passageReader>): ParsedQuestion {
  const { line, cells, values } = row;
  const warnings: string[] = [];
  const warn = (message: string) => void warnings.push(message);
  checkUnchanged(row, warn);

  const format = readFormat(cells.format, warn);
  const solutionFormat = readFormat(cells.solutionFormat, warn) ?? format;
  const passageFormat = readFormat(cells.passageFormat, warn) ?? format;
  const kind = readKind(row);
  function textsIn(side: Row) {
    const textIn = (column: Column, stated = format): FormattedText =>
      side.html[column]
        ? { text: `<p style="white-space: pre-wrap">${side.html[column]}</p>`, format: 'html' }
        : { text: side.cells[column], format: stated };
    return {
      text: textIn('question'),
      passage: textIn('passage', passageFormat),
      options:
        kind === 'matching'
          ? readPairs(side, textIn, hasMatches(row) || hasMatches(side))
          : LETTERS.flatMap((label) => (side.cells[label] ? { label, text: textIn(label) } : [])),
      solution: textIn('solution', solutionFormat),
    };
  }
  const own = textsIn(row);
  const { options } = own;
  const other = TRANSLATABLE.some((column) => cells[translatedColumn(column)])
    ? translatedRow(row)
    : undefined;
  if (other) checkUnchanged(other, warn);
  const translation = other && textsIn(other);
  const passage = passageOf(row, own.passage, translation?.passage ?? { text: '' });
  const skipped = LETTERS.find((letter, at) => options[at] && options[at].label !== letter);
  if (skipped)
    warn(`Option ${skipped.toUpperCase()} is empty, so the options after it are shown with other letters.`);
  const isAsTyped = kind === 'short' || kind === 'matching' || kind === 'ordering';

  return {
    line,
    ...own,
    passage: passage.own,
    translation: translation && {
      ...translation,
      passage: passage.translated,
      language: readTranslationLanguage(row),
    },
    isVerbatim: !!format,
    kind,
    answer: isAsTyped ? cells.answer : readAnswer(row, options, warn),
    caseSensitive: readFlag(cells.caseSensitive, 'letter case'),
    ...readDetails(
      {
        ...cells,
        marks: values.marks,
        negativeMarks: values.negativeMarks,
        level: values.level,
        year: values.year,
      },
      warn,
    ),
    keepOrder: readFlag(cells.keepOrder, 'keeping the order'),
    chapter: cells.chapter || undefined,
    id: readId(cells.id),
    examOnly: cells.examOnly ? readFlag(cells.examOnly, 'exam only') : undefined,
    warnings,
  };
}

export async function readQuestionsTable(bytes: Uint8Array): Promise<ParsedQuestions> {
  const passageOf = passageReader();
  const { rows, problems, columns, heading } = await readTable(
    bytes,
    {
      columns: COLUMNS,
      required: [['question'], ['answer', flagColumn('a'), matchColumn('a')]],
      relabel: (headings) => pairColumns(headings).labels,
      maxRows: MAX_FILE_QUESTIONS,
      maxBytes: UPLOAD_KINDS.questions.maxBytes,
    },
    (row) => readRow(row, passageOf),
  );
  const { language, warnings } = pairColumns(heading.texts);
  for (const { translation } of rows) if (translation) translation.language ??= language;
  return {
    questions: rows,
    problems,
    warnings: warnings.map((message) => ({ line: heading.line, message })),
    stated: columns,
  };
}
