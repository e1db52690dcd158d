import { CsvError, parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { MB } from '#shared/sizes';
import { DAY, SECOND } from '#shared/time';
import { checkSize, decodeText, type Problem, Unreadable } from '../reading';

export interface GridRow {
  line: number;
  cells: string[];
}

/** One way to see a file as rows: a sheet of a workbook, or text cut at one separator. */
export interface Grid {
  rows: GridRow[];
  sheet?: string;
  separator?: string;
  /** Why the rows end early. */
  broken?: Problem;
}

const SEPARATORS = [',', ';', '\t'];
const MAX_UNPACKED_BYTES = 50 * MB;
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);

const isFilled = ({ cells }: GridRow) => cells.some(Boolean);

function textGrid(text: string, separator: string): Grid {
  const rows: GridRow[] = [];
  let line = 1;
  try {
    parse(text, {
      delimiter: separator,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record(cells: string[], { lines }) {
        rows.push({ line, cells: cells.map((cell) => cell.trim()) });
        line = lines + 1;
        return null;
      },
    });
    return { rows: rows.filter(isFilled), separator };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const message = 'A quotation mark opens here and never closes, so the rest cannot be read. Close it.';
    return { rows: rows.filter(isFilled), separator, broken: { line, message } };
  }
}

/** A spreadsheet keeps a length of time as a date just after its epoch. That becomes h:mm:ss, and any other date ISO. */
function dateText(date: Date) {
  const seconds = Math.round((date.getTime() - EXCEL_EPOCH) / SECOND);
  if (seconds * SECOND > 30 * DAY) return date.toISOString();
  const minutesAndSeconds = new Date(seconds * SECOND).toISOString().slice(14, 19);
  return `${Math.floor(seconds / 3600)}:${minutesAndSeconds}`;
}

const cellText = (cell: unknown) =>
  cell instanceof Date ? dateText(cell) : String((cell as string | number | boolean | null) ?? '').trim();

function checkUnpackedSize(bytes: Uint8Array) {
  let total = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      total += originalSize;
      return false;
    },
  });
  checkSize(total, MAX_UNPACKED_BYTES, 'Unpacked, the workbook');
}

async function sheetGrids(bytes: Uint8Array): Promise<Grid[]> {
  try {
    checkUnpackedSize(bytes);
    return (await readXlsxFile(Buffer.from(bytes))).map(({ sheet, data }) => ({
      sheet,
      rows: data.map((cells, index) => ({ line: index + 1, cells: cells.map(cellText) })).filter(isFilled),
    }));
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable('The file is not a workbook that can be read. Save it again as XLSX or CSV.');
  }
}

/** The content decides the format, since a file's name is often wrong about it. */
export async function gridsOf(bytes: Uint8Array) {
  const signature = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (signature === '504b0304') return sheetGrids(bytes);
  if (signature === 'd0cf11e0') {
    throw new Unreadable('The workbook is an old XLS file or has a password. Save it as plain XLSX or CSV.');
  }
  const text = decodeText(bytes);
  const used = SEPARATORS.filter((separator) => text.includes(separator));
  return (used.length > 0 ? used : [',']).map((separator) => textGrid(text, separator));
}
