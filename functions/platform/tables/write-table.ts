import { stringify } from 'csv-stringify/sync';

/** Prevents formula injection: a spreadsheet reads a cell with a leading tab as text. Our reader trims it. */
const escapeFormula = (value: string) => (/^[=+\-@]/.test(value) ? `\t${value}` : value);

/** Without its `header`, the text continues an earlier one. */
export const writeTable = (rows: object[], { header = true } = {}) =>
  stringify(rows, { header, bom: header, quoted_string: true, cast: { string: escapeFormula } });
