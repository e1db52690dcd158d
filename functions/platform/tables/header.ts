import { quoted, Unreadable } from '../file-problems';
import type { Cell, Grid, GridRow } from './grid';

/** Titles and notes may precede the header, but not a whole other table. */
const MAX_ROWS_ABOVE_HEADER = 50;

/** A longer text is no heading, and is not worth comparing. */
const MAX_HEADING_LENGTH = 200;

export interface HeaderShape<Column extends string> {
  /** Each column's accepted headings, preferred first. Case, spaces and punctuation are ignored. */
  columns: Record<Column, string[]>;
  /** The header is the first row that has one column of each of these groups. */
  required: NoInfer<Column>[][];
  /** Rewrites a row's headings before they are looked up, where what one means depends on the others. */
  relabel?: (headings: string[]) => string[];
}

export const headingKey = (heading: string) =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

function headingIn(cell?: Cell) {
  const text = cell?.value ?? cell?.text ?? '';
  return text.length > MAX_HEADING_LENGTH ? '' : text;
}

const keyOf = (cell?: Cell) => headingKey(headingIn(cell));

function headerReader<Column extends string>(shape: HeaderShape<Column>) {
  const keysByColumn = Object.entries<string[]>(shape.columns).map(
    ([column, headings]) => [column as Column, headings.map(headingKey)] as const,
  );
  return (grid: Grid, row: GridRow) => {
    const placesByKey = new Map<string, number[]>();
    const headings = Array.from(row.cells.values(), headingIn);
    const labels = shape.relabel?.(headings) ?? headings;
    for (const [at, place] of [...row.cells.keys()].entries()) {
      const key = headingKey(labels[at] ?? '');
      if (key && !placesByKey.get(key)?.push(place)) placesByKey.set(key, [place]);
    }
    const found = keysByColumn.flatMap(([column, keys]) => {
      const key = keys.find((candidate) => placesByKey.has(candidate)) ?? '';
      const [place, secondPlace] = placesByKey.get(key) ?? [];
      return place === undefined ? [] : { column, key: keyOf(row.cells.get(place)), place, secondPlace };
    });
    const lacking = shape.required.filter((group) => !found.some(({ column }) => group.includes(column)));
    return { grid, row, headings, found, lacking };
  };
}

export type Header<Column extends string> = ReturnType<ReturnType<typeof headerReader<Column>>>;

/** A long table may repeat its header on each printed page. */
export const repeatsHeader = ({ cells }: GridRow, { found }: Header<string>) =>
  found.every(({ place, key }) => keyOf(cells.get(place)) === key);

/** Leaves the header's grid positioned at the row after the header. */
export async function findHeader<Column extends string>(grids: Grid[], shape: HeaderShape<Column>) {
  const asHeader = headerReader(shape);
  let best: Header<Column> | undefined;
  for (const grid of grids) {
    for (let above = 0; above <= MAX_ROWS_ABOVE_HEADER; above++) {
      const { value: row } = await grid.rows.next();
      if (!row) break;
      const candidate = asHeader(grid, row);
      if (candidate.lacking.length === 0 && best?.lacking.length === 0) {
        const sheets = [best.grid, grid].map(({ sheet = '' }) => quoted(sheet)).join(' and ');
        throw new Unreadable(`The sheets ${sheets} both hold such a table. Keep one, or join them.`);
      }
      if (!best || candidate.lacking.length < best.lacking.length) best = candidate;
      if (candidate.lacking.length === 0) break;
    }
    if (grid.separator && best?.lacking.length === 0) break;
  }

  if (!best) throw new Unreadable(grids[0]?.broken?.message ?? 'The table is empty.');
  const { row, found, lacking } = best;
  if (lacking.length > 0) {
    const names = lacking.map((group) => group.map((column) => shape.columns[column][0]).join(' or '));
    throw new Unreadable(
      `The header lacks these columns: ${names.join('; ')}. Name them in one row, with commas, semicolons or tabs between.`,
      row.line,
    );
  }
  const twice = found.find(({ secondPlace }) => secondPlace !== undefined);
  if (twice) {
    const heading = quoted(row.cells.get(twice.place)?.text ?? '');
    throw new Unreadable(`Two columns are headed ${heading}. Rename or remove one.`, row.line);
  }
  return best;
}
