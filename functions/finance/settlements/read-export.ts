import { CURRENCY } from '#shared/commerce/money';
import { type FileProblem, quoted, toProblem, Unreadable } from '../../platform/file-problems';
import { readTable, type TableRow, type TableShape } from '../../platform/tables/read-table';
import { isZip } from '../../platform/zip';
import { readAmount } from './amounts';
import { readDate, inferDateStyle } from './dates';
import type { SettlementLine } from './line';

/** The dashboard export's headings, and those of the export that uses the API's field names. */
const COLUMNS = {
  entityId: ['entity_id'],
  entity: ['transaction_entity'],
  type: ['type'],
  amount: ['amount'],
  rupees: ['amount (rupees)', 'amount (INR)'],
  paise: ['amount (paise)'],
  currency: ['currency'],
  feeAlone: ['fee (exclusive tax)'],
  feeWithTax: ['fee (inclusive tax)'],
  fee: ['fee'],
  tax: ['tax'],
  debit: ['debit'],
  credit: ['credit'],
  onHold: ['on_hold'],
  createdAt: ['entity_created_at', 'created_at'],
  disputeId: ['dispute_id'],
  settlementId: ['settlement_id'],
  settledAt: ['settled_at'],
  utr: ['settlement_utr'],
};

type Column = keyof typeof COLUMNS;
type Cells = TableRow<Column>['cells'];

const SHAPE: TableShape<Column> = {
  columns: COLUMNS,
  required: [
    ['entityId'],
    ['entity', 'type'],
    ['amount', 'rupees', 'paise'],
    ['feeAlone', 'feeWithTax', 'fee'],
    ['tax'],
    ['settlementId'],
    ['settledAt'],
  ],
  maxRows: 50_000,
  // A sheet may display an amount rounded, or a date without its time.
  ignoresFormats: true,
};

const MAX_CELL_LENGTH = 200;

const TYPES = ['payment', 'refund', 'adjustment', 'transfer'];
const WRONG_REPORT =
  ' It should be Razorpay\'s "Settlement Recon" report: the payments report has no settlements.';

const unlessBlank = (text: string) => (/^(|-|null|n\/?a)$/i.test(text) ? undefined : text);

const isTotal = (cells: Cells) =>
  /^(grand |sub-?)?totals?:?$/i.test(cells.entity + cells.type + cells.entityId) ||
  !(cells.entity || cells.type || cells.entityId || cells.settlementId || cells.settledAt);

function checkLengths({ line, cells }: TableRow<Column>) {
  const long = Object.values(cells).find((text) => text.length > MAX_CELL_LENGTH);
  if (long) throw new Unreadable(`${quoted(long)} is too long for an id, an amount or a date.`);
  return { line, cells };
}

function unitOf(rows: Cells[]) {
  if (rows.some(({ paise }) => paise)) return 'paise';
  const isKnown = ({ entity, rupees, amount, fee, tax, credit, debit }: Cells) =>
    entity || rupees || /[.,₹]/.test(amount + fee + tax + credit + debit);
  if (rows.length === 0 || rows.some(isKnown)) return 'rupees';
  throw new Unreadable(
    'The amounts are ambiguous: all are whole numbers, so they may be rupees or paise. Head the column "amount (rupees)" or "amount (paise)".',
  );
}

function figuresOf(cells: Cells, unit: 'rupees' | 'paise') {
  const read = (name: string, text: string) => readAmount(text, name, unit);
  const type = (cells.entity || cells.type).toLowerCase();
  if (!TYPES.includes(type)) throw new Unreadable(`The type ${quoted(type)} is none of ${TYPES.join(', ')}.`);
  const written = cells.amount || cells.rupees || cells.paise;
  if (!unlessBlank(written)) throw new Unreadable('The row has no amount.');
  const amount = read('amount', written);
  if (amount < 0 && type === 'payment')
    throw new Unreadable(`A payment of ${quoted(written)} cannot be negative.`);
  const moved =
    cells.credit || cells.debit
      ? read('credit', cells.credit) - Math.abs(read('debit', cells.debit))
      : undefined;
  if (moved === undefined && type === 'adjustment' && amount > 0)
    throw new Unreadable('The adjustment is ambiguous: without a credit or a debit, it may go either way.');
  const incoming = type === 'payment' || (type === 'adjustment' && (moved ?? amount) > 0);
  return {
    type,
    signed: incoming ? Math.abs(amount) : -Math.abs(amount),
    fee: read('fee', cells.feeAlone || cells.feeWithTax || cells.fee),
    tax: read('tax', cells.tax),
    moved,
  };
}

type Figures = ReturnType<typeof figuresOf>;

/** Whether the row's own arithmetic shows that its fee includes the tax, or that it does not. */
function showsTaxInFee({ signed, fee, tax, moved }: Figures) {
  if (tax === 0) return undefined;
  if (moved === signed - fee) return true;
  return moved === signed - fee - tax ? false : undefined;
}

function feeOf(cells: Cells, figures: Figures, shown: Set<boolean | undefined>) {
  const { fee, tax } = figures;
  if (!cells.fee || tax === 0) return cells.feeWithTax ? fee - tax : fee;
  const byOthers = shown.has(true) === shown.has(false) ? undefined : shown.has(true);
  const included = showsTaxInFee(figures) ?? byOthers;
  if (included === undefined) {
    throw new Unreadable(
      'The fee is ambiguous: the credits and debits do not show whether it includes the tax. Head it "fee (exclusive tax)" or "fee (inclusive tax)".',
    );
  }
  return included ? fee - tax : fee;
}

/** Reads Razorpay's settlement report. An unreadable row is reported, and the other rows are still read. */
export async function readSettlementExport(bytes: Uint8Array) {
  const table = await readTable(bytes, SHAPE, checkLengths);
  const problems: FileProblem[] = table.problems.map(({ line, message }) => ({
    line,
    message: message.startsWith('The header lacks') ? message + WRONG_REPORT : message,
  }));
  function each<Row extends { line: number }, Result>(rows: Row[], read: (row: Row) => Result) {
    return rows.flatMap((row) => {
      try {
        return [read(row)];
      } catch (error) {
        problems.push(toProblem(error, row.line));
        return [];
      }
    });
  }

  const rows = table.rows.filter(({ cells }) => !isTotal(cells));
  const [unit] = each([rows[0] ?? { line: 1 }], () => unitOf(rows.map(({ cells }) => cells)));
  const figured = unit ? each(rows, (row) => ({ ...row, figures: figuresOf(row.cells, unit) })) : [];
  const shown = new Set(figured.map(({ figures }) => showsTaxInFee(figures)));
  const inWorkbook = isZip(bytes);
  const style = inferDateStyle(
    rows.flatMap(({ cells }) => [cells.settledAt, cells.createdAt]),
    inWorkbook,
  );
  const seen = new Map<string, { line: number; text: string }>();

  const lines = each(figured, ({ line, cells, figures }): SettlementLine[] => {
    const { entityId, currency } = cells;
    if (!/^\w{1,100}$/.test(entityId))
      throw new Unreadable(`The entity_id ${quoted(entityId)} is not one of Razorpay's ids.`);
    if (currency && currency.toUpperCase() !== CURRENCY)
      throw new Unreadable(`The currency is ${quoted(currency)}, and only ${CURRENCY} can be read.`);
    const [settlementId, settledAt] = [unlessBlank(cells.settlementId), unlessBlank(cells.settledAt)];
    if (!settlementId !== !settledAt)
      throw new Unreadable('A settled row needs both settlement_id and settled_at.');
    if (settlementId && !/^\w{1,100}$/.test(settlementId))
      throw new Unreadable(`The settlement_id ${quoted(settlementId)} is not one of Razorpay's ids.`);
    const { type, signed, tax, moved } = figures;
    const fee = feeOf(cells, figures, shown);
    const read: SettlementLine = {
      entityId,
      type,
      amount: Math.abs(signed),
      fee,
      tax,
      net: moved ?? signed - fee - tax,
      onHold: /^(1|true|yes)$/i.test(cells.onHold),
      disputeId: unlessBlank(cells.disputeId),
      settlementId,
      settledAt: settledAt ? readDate(settledAt, style) : undefined,
      utr: unlessBlank(cells.utr)?.slice(0, 100),
    };
    const [text, earlier] = [JSON.stringify(read), seen.get(entityId)];
    if (earlier && earlier.text !== text)
      throw new Unreadable(`${entityId} is also on line ${earlier.line}, with other values. Keep one.`);
    if (!earlier) seen.set(entityId, { line, text });
    return earlier ? [] : [read];
  });
  return { lines: lines.flat(), problems: problems.toSorted((a, b) => a.line - b.line) };
}
