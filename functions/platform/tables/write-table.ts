import { stringify } from 'csv-stringify/sync';

/** Prevents formula injection: a spreadsheet reads a cell with a leading tab as text. Our reader trims it. */
const escapeFormula = (value: string) => (/^[=+\-@]/.test(value) ? `\t${value}` : value);

export const writeTable = (rows: object[]) =>
  stringify(rows, { header: true, bom: true, quoted_string: true, cast: { string: escapeFormula } });
