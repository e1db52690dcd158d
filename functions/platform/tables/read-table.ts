import { UPLOAD_KINDS } from '#shared/studio/uploads';
import { checkSize, type Problem, quoted, toProblem, Unreadable } from '../reading';
import { type Grid, type GridRow, gridsOf } from './grids';

export const MAX_TABLE_BYTES = UPLOAD_KINDS.table.maxBytes;

/** Titles and notes may stand above the header, but not a whole other table. */
const MAX_ROWS_ABOVE_HEADER = 50;

export interface TableShape<Column extends string> {
  /** The headings that each column goes by, the preferred one first. Case, spaces and punctuation do not count. */
  columns: Record<Column, string[]>;
  /** The header is the first row that has one column of each of these groups. */
  required: NoInfer<Column>[][];
  maxRows: number;
}

export interface TableRow<Column extends string> {
  line: number;
  /** Trimmed, and empty where the table has no such column. */
  cells: Record<Column, string>;
}

const headingKey = (heading: string) =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

function asHeader<Column extends string>(grid: Grid, row: GridRow, shape: TableShape<Column>) {
  const keys = row.cells.map(headingKey);
  const places = new Map<Column, number>();
  for (const [column, headings] of Object.entries<string[]>(shape.columns)) {
    const place = headings.map((heading) => keys.indexOf(headingKey(heading))).find((index) => index >= 0);
    if (place !== undefined) places.set(column as Column, place);
  }
  const lacking = shape.required.filter((group) => !group.some((column) => places.has(column)));
  return { grid, row, keys, places, lacking };
}

function findHeader<Column extends string>(grids: Grid[], shape: TableShape<Column>) {
  const candidates = grids
    .flatMap((grid) => grid.rows.slice(0, MAX_ROWS_ABOVE_HEADER + 1).map((row) => asHeader(grid, row, shape)))
    .toSorted((a, b) => a.lacking.length - b.lacking.length);
  const [best] = candidates;
  if (!best) throw new Unreadable(grids[0]?.broken?.message ?? 'The table is empty.');
  if (best.lacking.length > 0) {
    const names = best.lacking.map((group) => group.map((column) => shape.columns[column][0]).join(' or '));
    throw new Unreadable(
      `The header lacks these columns: ${names.join('; ')}. Name them in one row, with commas, semicolons or tabs between.`,
      best.row.line,
    );
  }
  const rival = candidates.find(
    ({ grid, lacking }) => lacking.length === 0 && grid.sheet !== best.grid.sheet,
  );
  if (rival) {
    const sheets = [best, rival].map(({ grid }) => quoted(grid.sheet ?? '')).join(' and ');
    throw new Unreadable(`The sheets ${sheets} both hold such a table. Keep one, or join them.`);
  }
  const twice = [...best.places.values()].find(
    (place) => best.keys.lastIndexOf(best.keys[place] ?? '') > place,
  );
  if (twice !== undefined) {
    const heading = quoted(best.row.cells[twice] ?? '');
    throw new Unreadable(`Two columns are headed ${heading}. Rename or remove one.`, best.row.line);
  }
  return best;
}

/**
 * Reads a CSV, TSV or XLSX table, each row through `readRow`. A row for which that throws `Unreadable` becomes
 * a problem and hides no other row.
 */
export async function readTable<Column extends string, Row>(
  bytes: Uint8Array,
  shape: TableShape<Column>,
  readRow: (row: TableRow<Column>) => Row,
) {
  const rows: Row[] = [];
  const problems: Problem[] = [];
  try {
    checkSize(bytes.length, MAX_TABLE_BYTES);
    const { grid, row: header, keys, places } = findHeader(await gridsOf(bytes), shape);
    const repeatsHeader = (cells: string[]) => keys.every((key, at) => headingKey(cells[at] ?? '') === key);
    const body = grid.rows.filter(({ line, cells }) => line > header.line && !repeatsHeader(cells));
    if (body.length > shape.maxRows) {
      const message = `The table has ${body.length} rows, and the limit is ${shape.maxRows}. Split it.`;
      throw new Unreadable(message, body[shape.maxRows]?.line);
    }
    if (body.length === 0 && !grid.broken) throw new Unreadable('No rows follow the header.', header.line);

    const columns = Object.keys(shape.columns) as Column[];
    for (const { line, cells } of body) {
      try {
        if (grid.separator && cells.slice(keys.length).some(Boolean)) {
          throw new Unreadable(
            `The row has more cells than the header's ${keys.length}. Put text that holds ${quoted(grid.separator)} in double quotes.`,
          );
        }
        const named = columns.map((column) => [column, cells[places.get(column) ?? -1] ?? '']);
        rows.push(readRow({ line, cells: Object.fromEntries(named) as Record<Column, string> }));
      } catch (error) {
        problems.push(toProblem(error, line));
      }
    }
    if (grid.broken) problems.push(grid.broken);
  } catch (error) {
    problems.push(toProblem(error));
  }
  return { rows, problems };
}
