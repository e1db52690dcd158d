import { stringify } from 'csv-stringify/sync';
import { toRupeeString } from '#shared/commerce/money';

interface Money {
  paise: number;
}

type Cell = string | number | Money | undefined;

/** Each column's heading, and its cell for a row. */
export type Columns<Row> = Record<string, (row: Row) => Cell>;

export const moneyCell = (paise: number): Money => ({ paise });

/** Without a byte order mark, Excel reads UTF-8 as the system's code page. */
export const BYTE_ORDER_MARK = '\ufeff';

/** Prevents formula injection by prefixing an apostrophe. Money, even if negative, stays a number. */
const toCsvLines = (records: Cell[][]) =>
  stringify(records, {
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    escape_formulas: true,
    cast: { object: (cell) => ({ value: toRupeeString(Number(cell.paise)), escape_formulas: false }) },
  });

export const csvRows = <Row>(columns: Columns<Row>, rows: Row[]) =>
  toCsvLines(rows.map((row) => Object.values(columns).map((cellOf) => cellOf(row))));

export const toCsv = <Row>(columns: Columns<Row>, rows: Row[]) =>
  toCsvLines([Object.keys(columns)]) + csvRows(columns, rows);
