import { stringify } from 'csv-stringify/sync';

/** Prevents formula injection: a spreadsheet reads a cell with a leading tab as text. Our reader trims it. */
const escapeFormula = (value: string) => (/^[=+\-@]/.test(value) ? `\t${value}` : value);

/** Without its `header`, the text continues an earlier one. */
export const writeTable = (
  rows: object[],
  { header = true, columns }: { header?: boolean; columns?: string[] } = {},
) => stringify(rows, { header, columns, bom: header, quoted_string: true, cast: { string: escapeFormula } });
