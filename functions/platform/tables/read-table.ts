import { UPLOAD_KINDS } from '#shared/content/media/uploads';
import { checkSize, type FileProblem, quoted, toProblem, Unreadable } from '../file-problems';
import { isZip } from '../zip';
import type { GridRow } from './grid';
import { findHeader, type Header, type HeaderShape, repeatsHeader } from './header';
import { textGrids } from './text-grids';
import { sheetGrids } from './xlsx/workbook';

export const MAX_TABLE_BYTES = UPLOAD_KINDS.table.maxBytes;

/** A small workbook can repeat one long shared string in any number of cells. */
const MAX_CHARACTERS = 15_000_000;

export interface TableShape<Column extends string> extends HeaderShape<Column> {
  maxRows: number;
  maxBytes?: number;
  /** Returns stored values in `cells` too, which saves formatting every number. */
  ignoresFormats?: boolean;
}

export interface TableRow<Column extends string> {
  line: number;
  /**
   * The displayed text: 25%, 1/3, ₹1,500. Trimmed, except for the indent of a multi-line cell, and empty if
   * the table has no such column.
   */
  cells: Record<Column, string>;
  /** What a workbook stores: a plain number, ISO for a date, h:mm:ss for a length of time. In a CSV, the text. */
  values: Record<Column, string>;
  /** Escaped HTML, only for a workbook's cell that has a subscript or a superscript: its text reads 10⁴ as 104. */
  html: Partial<Record<Column, string>>;
}

/** The content decides the format, since a file's name is often wrong about it. */
async function gridsOf(bytes: Uint8Array) {
  if (isZip(bytes)) return sheetGrids(bytes);
  if (Buffer.from(bytes.subarray(0, 4)).toString('hex') === 'd0cf11e0') {
    throw new Unreadable('The workbook is an old XLS file or has a password. Save it as plain XLSX or CSV.');
  }
  return textGrids(bytes);
}

function nameCells<Column extends string>(
  { line, cells }: GridRow,
  { found }: Header<Column>,
  blank: Record<Column, string>,
  ignoresFormats = false,
) {
  const texts = { ...blank };
  const row: TableRow<Column> = { line, cells: texts, values: texts, html: {} };
  let characters = 0;
  for (const { column, place } of found) {
    const cell = cells.get(place);
    if (!cell) continue;
    const { value = cell.text, html, problem } = cell;
    const text = ignoresFormats ? value : cell.text;
    if (problem) return { problem: { line, message: problem }, characters };
    // Most rows store what they display, so `values` is copied only when it first differs.
    if (value !== text && row.values === texts) row.values = { ...texts };
    row.cells[column] = text;
    row.values[column] = value;
    if (html) row.html[column] = html;
    characters += (html ?? text).length;
  }
  return { row, characters };
}

async function readBody<Column extends string>(header: Header<Column>, shape: TableShape<Column>) {
  const { grid, row: headings } = header;
  const blank = Object.fromEntries(Object.keys(shape.columns).map((column) => [column, '']));
  const body: { row?: TableRow<Column>; problem?: FileProblem }[] = [];
  let [count, characters] = [0, 0];
  for await (const row of grid.rows) {
    const { line } = row;
    // Skipped rows count too, or a file of only such rows would be read to its end.
    if (++count > 2 * shape.maxRows + 1000) throw tooManyRows(shape, line);
    const beyond =
      row.width > headings.width ? [...row.cells.keys()].filter((at) => at >= headings.width) : [];
    const isStray = !grid.separator && beyond.length === row.cells.size;
    if (isStray || repeatsHeader(row, header)) continue;
    if (body.length === shape.maxRows) throw tooManyRows(shape, line);

    if (grid.separator && beyond.length > 0) {
      const message = `The row has more cells than the header's ${headings.width}. Put text that holds ${quoted(grid.separator)} in double quotes.`;
      body.push({ problem: { line, message } });
      continue;
    }
    const named = nameCells(row, header, blank as Record<Column, string>, shape.ignoresFormats);
    body.push(named);
    characters += named.characters;
    if (characters > MAX_CHARACTERS)
      throw new Unreadable(
        `The table holds over ${MAX_CHARACTERS / 1e6} million characters. Split it.`,
        line,
      );
  }
  if (body.length === 0 && !grid.broken) throw new Unreadable('No rows follow the header.', headings.line);
  return body;
}

const tooManyRows = ({ maxRows }: { maxRows: number }, line: number) =>
  new Unreadable(`The table has too many rows: the limit is ${maxRows}. Split it.`, line);

/**
 * Reads a CSV, TSV or XLSX table, each row through `readRow`. If that throws `Unreadable`, the row is
 * reported as a problem and reading continues. `columns` are the shape's columns that the header has.
 */
export async function readTable<Column extends string, Row>(
  bytes: Uint8Array,
  shape: TableShape<Column>,
  readRow: (row: TableRow<Column>) => Row,
) {
  const rows: Row[] = [];
  const problems: FileProblem[] = [];
  const columns = new Set<Column>();
  let heading = { line: 1, texts: [] as string[] };
  try {
    checkSize(bytes.length, shape.maxBytes ?? MAX_TABLE_BYTES);
    const header = await findHeader(await gridsOf(bytes), shape);
    heading = { line: header.row.line, texts: header.headings };
    for (const { column } of header.found) columns.add(column);
    for (const { row, problem } of await readBody(header, shape)) {
      if (problem) problems.push(problem);
      try {
        if (row) rows.push(readRow(row));
      } catch (error) {
        problems.push(toProblem(error, row?.line));
      }
    }
    if (header.grid.broken) problems.push(header.grid.broken);
  } catch (error) {
    problems.push(toProblem(error));
  }
  return { rows, problems, columns, heading };
}
