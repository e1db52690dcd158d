import type { Problem } from '../reading';

/** As many as a spreadsheet has. */
export const MAX_COLUMNS = 16_384;

export interface Cell {
  /** As it is displayed. */
  text: string;
  /** As it is stored, where that differs. */
  value?: string;
  html?: string;
  /** Why the cell cannot be used. */
  problem?: string;
}

export interface GridRow {
  line: number;
  /** The filled cells by their column, from 0, so that a far cell costs no more than a near one. */
  cells: Map<number, Cell>;
  width: number;
}

/** One way to see a file as rows: a sheet of a workbook, or text cut at one separator. */
export interface Grid {
  /** The filled rows. The file is parsed only as far as they are asked for. */
  rows: AsyncGenerator<GridRow, void>;
  sheet?: string;
  separator?: string;
  /** Why the rows ended early. */
  broken?: Problem;
}
