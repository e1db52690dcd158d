import { CsvError, parse } from 'csv-parse';
import { decodeText, Unreadable } from '../file-problems';
import { type Cell, type Grid, type GridRow, MAX_COLUMNS } from './grid';
import { trimText } from './trim-text';

const SEPARATORS = [',', ';', '\t'];
const CHUNK_BYTES = 4096;

/** Rows of only separators are slow to parse. Blank lines, and such rows at the end, do not count. */
const MAX_EMPTY_ROWS = 20_000;

const UNCLOSED = 'A quotation mark opens here and never closes, so the rest cannot be read. Close it.';

/** A spreadsheet writes out every row that was ever formatted, as separators alone. */
function trimTrailingEmptyRows(text: string, separator: string) {
  let end = text.length;
  while (end > 0 && `${separator} \n`.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

function filledCells(record: string[]) {
  const cells = new Map<number, Cell>();
  record.forEach((written, place) => {
    const text = written && trimText(written);
    if (text) cells.set(place, { text });
  });
  return cells;
}

async function* rowsOf(text: string, separator: string, onBroken: (line: number) => void) {
  const parsed: GridRow[] = [];
  let [linesRead, blankLinesRead, emptyRows] = [0, 0, 0];
  const nextLine = () => linesRead + (parser.info.empty_lines - blankLinesRead) + 1;
  const parser = parse({
    delimiter: separator,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    skip_empty_lines: true,
    ignore_last_delimiters: MAX_COLUMNS,
    on_record(record: string[]) {
      const cells = filledCells(record);
      if (cells.size > 0) parsed.push({ line: nextLine(), cells, width: record.length });
      else emptyRows++;
      [linesRead, blankLinesRead] = [parser.info.lines, parser.info.empty_lines];
      return null;
    },
  });
  const ended = new Promise((resolve) => parser.on('error', resolve).on('finish', resolve));

  const bytes = Buffer.from(trimTrailingEmptyRows(text, separator));
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    await new Promise((resolve) => parser.write(bytes.subarray(at, at + CHUNK_BYTES), resolve));
    yield* parsed.splice(0);
    if (emptyRows > MAX_EMPTY_ROWS)
      throw new Unreadable(`The table has over ${MAX_EMPTY_ROWS} empty rows. Delete them.`, nextLine());
  }
  parser.end();
  const error = await ended;
  yield* parsed;
  if (error instanceof CsvError) onBroken(nextLine());
  else if (error instanceof Error) throw error;
}

export function textGrids(bytes: Uint8Array) {
  const text = decodeText(bytes);
  const used = SEPARATORS.filter((separator) => text.includes(separator));
  return (used.length > 0 ? used : [',']).map((separator) => {
    const grid: Grid = {
      separator,
      rows: rowsOf(text, separator, (line) => (grid.broken = { line, message: UNCLOSED })),
    };
    return grid;
  });
}
