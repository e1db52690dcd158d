import { stringify } from 'csv-stringify/sync';

/** A spreadsheet takes a cell that begins with a tab for text and never for a formula. Our reader trims it off. */
const asText = (value: string) => (/^[=+\-@]/.test(value) ? `\t${value}` : value);

export const writeTable = (rows: object[]) =>
  stringify(rows, { header: true, bom: true, quoted_string: true, cast: { string: asText } });
