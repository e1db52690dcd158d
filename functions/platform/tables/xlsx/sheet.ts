import { type Cell, type GridRow, MAX_COLUMNS } from '../grid';
import { NumberCell, type NumberFormat } from './formats';
import { StringReader } from './strings';
import { type Attributes, damagedWorkbookError, type XmlParts } from './xml';

export interface Workbook {
  xml: XmlParts;
  strings: (Cell | undefined)[];
  formatOf: (style: number) => NumberFormat;
}

const TRUE: Cell = { text: 'TRUE', value: 'true' };
const FALSE: Cell = { text: 'FALSE', value: 'false' };
const NOT_CALCULATED: Cell = {
  text: '=',
  problem: 'A formula has no saved result. Open the workbook in a spreadsheet, and save it again.',
};

/** `C7` is in column 2. */
function columnOf(reference: string) {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++)
    column = column * 26 + (reference.charCodeAt(at) & 31);
  return column - 1;
}

function cellOf({ strings, formatOf }: Workbook, { t: type = 'n', s: style }: Attributes, written: Cell) {
  if (type === 'e' || written.problem) return written;
  if (type === 'b') return /^(1|true)$/i.test(written.text) ? TRUE : FALSE;
  const format = formatOf(Number(style ?? 0));
  if (type === 's') {
    const index = Number(written.text);
    if (!(index < strings.length)) throw damagedWorkbookError();
    return strings[index] && format.textCell(strings[index]);
  }
  const number = type === 'd' ? format.serialOf(written.text) : type === 'n' ? Number(written.text) : NaN;
  return Number.isFinite(number) ? new NumberCell(number, format) : format.textCell(written);
}

export async function* rowsOf(workbook: Workbook, path: string) {
  const parsed: GridRow[] = [];
  const content = new StringReader();
  let cells = new Map<number, Cell>();
  let [line, column, width] = [0, -1, 0];
  let attributes: Attributes | undefined;
  let hasFormula = false;

  function endCell(given: Attributes) {
    const written = content.take();
    // A formula whose result is empty text has the type `str`.
    const lacksResult = hasFormula && given.t !== 'str' ? NOT_CALCULATED : undefined;
    const cell = written ? cellOf(workbook, given, written) : lacksResult;
    if (!cell) return;
    if (column < 0 || column >= MAX_COLUMNS) throw damagedWorkbookError();
    cells.set(column, cell);
    width = Math.max(width, column + 1);
  }

  const chunks = workbook.xml.parseInChunks(path, {
    open(tag, given) {
      // A row or cell without a reference follows the previous one.
      if (tag === 'row') {
        line = Number(given.r) || line + 1;
        column = -1;
      } else if (tag === 'c') {
        column = given.r ? columnOf(given.r) : column + 1;
        attributes = given;
        hasFormula = false;
      } else if (!attributes) return;
      else if (tag === 'f') hasFormula = true;
      else if (tag === 'v') content.startRun();
      else content.open(tag, given);
    },
    text: (text) => content.text(text),
    close(tag) {
      content.close(tag);
      if (tag === 'c' && attributes) {
        endCell(attributes);
        attributes = undefined;
      } else if (tag === 'row' && cells.size > 0) {
        parsed.push({ line, cells, width });
        workbook.xml.countFilledRow();
        [cells, width] = [new Map(), 0];
      }
    },
  });
  while (!(await chunks.next()).done) yield* parsed.splice(0);
}
