import { type DateOrder, MAX_SHEET_BYTES, MAX_SHEET_ROWS } from '#shared/accounts/people/students';
import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import { lastDayOf } from '#shared/commerce/products/validity';
import { pluralize } from '#shared/pluralize';
import { quoted, Unreadable } from '../../../platform/file-problems';
import { readTable, type TableRow } from '../../../platform/tables/read-table';
import { FUEL_NEEDS_END, type Givable, impliedEnd } from '../givable';
import { type Column, COLUMNS, PRODUCT_COLUMNS } from './columns';
import { type Findings, identifyStudents, type StudentRow } from './identify';
import { plainText, productReader, readBatch, readEmail, readName, readPhone } from './read-cells';
import { isAmbiguous, provenOrders, readExpiry } from './read-expiry';

const STORED_DATE = /^\d{4}-(?<month>\d\d)-(?<day>\d\d)T/;

function rowReader(givable: Givable[], movedIds?: Map<string, string>) {
  const readProducts = productReader(givable, movedIds);
  return ({ line, cells, values }: TableRow<Column>) => {
    const text = (column: Column) => plainText(cells[column]);
    // A workbook may show a number rounded or grouped, and still stores all of it.
    const email = readEmail(text('email'));
    const phone = readPhone(plainText(values.phone), text('dialCode'));
    if (!email && !phone)
      throw new Unreadable('The row has no e-mail address and no mobile number. Give one.');
    const products = PRODUCT_COLUMNS.map(text).filter(Boolean).flatMap(readProducts);
    const shownExpiry = products.length > 0 ? text('expires') : '';
    const expiry = shownExpiry ? readExpiry(shownExpiry, plainText(values.expires)) : undefined;
    if (expiry?.['day-first'] === FOR_LIFE && products.some(({ isFuel }) => isFuel))
      throw new Unreadable(FUEL_NEEDS_END);
    const name = text('name');
    const last = text('lastName');
    const parts = name
      ? [name, name.endsWith(last) ? '' : last]
      : [text('firstName'), text('middleName'), last];
    const storedDay =
      shownExpiry && values.expires !== cells.expires ? STORED_DATE.exec(values.expires)?.groups : undefined;
    const batch = readBatch(text('batch'));
    return {
      line,
      name: readName(parts.join(' ')),
      email,
      phone,
      products,
      expiry,
      shownExpiry,
      storedDay,
      batch,
    };
  };
}

type SheetRow = ReturnType<ReturnType<typeof rowReader>>;

/** A spreadsheet that expects the other order turns 03/04/2028 into the wrong date, and leaves 25/04/2028 as text. */
function withoutSwappedDates(rows: SheetRow[], { problems }: Findings) {
  const hasTextDates = provenOrders(rows.flatMap(({ expiry }) => expiry ?? [])).size > 0;
  if (!hasTextDates || rows.some(({ storedDay }) => Number(storedDay?.day) > 12)) return rows;
  const isSuspect = ({ storedDay }: SheetRow) => storedDay?.day !== storedDay?.month;
  const suspects = rows.filter(isSuspect);
  if (suspects[0])
    problems.push({
      line: suspects[0].line,
      message: `The spreadsheet took ${quoted(suspects[0].shownExpiry)} for a date but left others as text, so it has probably swapped day and month. That leaves out ${pluralize(suspects.length, 'row')}. Import the original CSV unopened, or write every date as YYYY-MM-DD.`,
    });
  return rows.filter((row) => !isSuspect(row));
}

/** Leaves out the rows whose date could be either of two, unless the rest of the column or `given` decides. */
function settleDates(rows: SheetRow[], { problems }: Findings, given?: DateOrder) {
  const proven = provenOrders(rows.flatMap(({ expiry }) => expiry ?? []));
  const [onlyProven] = proven.size === 1 ? proven : [];
  const order = given ?? onlyProven;
  const isDoubtful = ({ expiry }: SheetRow) => !!expiry && (order ? !expiry[order] : isAmbiguous(expiry));
  const doubtful = rows.filter(isDoubtful);
  const [first] = doubtful;
  if (order)
    for (const { line, shownExpiry } of doubtful)
      problems.push({ line, message: `The expiry ${quoted(shownExpiry)} is not a ${order} date.` });
  else if (first) {
    const readings = Object.values(first.expiry ?? {})
      .map(lastDayOf)
      .join(' or ');
    const cause =
      proven.size > 1 ? 'the column has dates in both orders' : 'no date in the column shows which';
    problems.push({
      line: first.line,
      message: `Day and month cannot be told apart: ${quoted(first.shownExpiry)} may be ${readings}, and ${cause}. That leaves out ${pluralize(doubtful.length, 'row')}. Write the dates as YYYY-MM-DD, or give their order (--dates day-first or month-first).`,
    });
  }
  return { order: order ?? 'day-first', dated: rows.filter((row) => !isDoubtful(row)) };
}

/** A column under an unknown heading would otherwise be missed without a word. */
function describeMissingColumn(columns: Set<Column>) {
  if (!columns.has('product'))
    return 'No column is headed "product" or "course", so these students get no access.';
  return columns.has('expires')
    ? undefined
    : 'No column is headed "expires" or "valid till", so each product runs for its own validity from today, or for life if it has none.';
}

export async function readStudentSheet(
  bytes: Uint8Array,
  givable: Givable[],
  today: number,
  dates?: DateOrder,
  movedIds?: Map<string, string>,
) {
  const { rows, problems, columns } = await readTable(
    bytes,
    { columns: COLUMNS, required: [['email', 'phone']], maxRows: MAX_SHEET_ROWS, maxBytes: MAX_SHEET_BYTES },
    rowReader(givable, movedIds),
  );
  const missing = rows.length > 0 && describeMissingColumn(columns);
  const findings: Findings = { problems, warnings: missing ? [{ line: 1, message: missing }] : [] };
  const { order, dated } = settleDates(withoutSwappedDates(rows, findings), findings, dates);
  const each = dated.flatMap(({ line, name, email, phone, batch, products, expiry }) =>
    (products.length > 0 ? products : [undefined]).map((product): StudentRow => {
      const stated = expiry?.[order] ?? expiry?.['month-first'];
      const until = stated ?? (product ? impliedEnd(product, today) : FOR_LIFE);
      return { line, name, email, phone, batch, product, until, isEndImplied: !stated };
    }),
  );
  const identified = identifyStudents(each, findings);
  for (const list of [findings.problems, findings.warnings]) list.sort((a, b) => a.line - b.line);
  return { ...identified, ...findings };
}
