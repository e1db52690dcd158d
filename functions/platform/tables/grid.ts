import type { FileProblem } from '../file-problems';

/** A spreadsheet's column limit. */
export const MAX_COLUMNS = 16_384;

export interface Cell {
  /** The displayed text. */
  text: string;
  /** The stored value, if it differs from the text. */
  value?: string;
  html?: string;
  /** Why the cell cannot be used. */
  problem?: string;
}

export interface GridRow {
  line: number;
  /** The non-empty cells by 0-based column. Sparse, so that a far cell costs no more than a near one. */
  cells: Map<number, Cell>;
  width: number;
}

/** One way to read a file as rows: a sheet of a workbook, or text split at one separator. */
export interface Grid {
  /** The non-empty rows, parsed lazily. */
  rows: AsyncGenerator<GridRow, void>;
  sheet?: string;
  separator?: string;
  /** Why the rows ended early. */
  broken?: FileProblem;
}
