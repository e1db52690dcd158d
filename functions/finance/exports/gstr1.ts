import { GST_PERCENT } from '#shared/commerce/orders/quote';
import { ABROAD } from '#shared/commerce/orders/states';
import type { Sums } from '#shared/finance/api';
import { groupBy } from '#shared/group-by';
import { istDay } from '#shared/time';
import { type Invoice, isTooLateToDeclare } from '../../commerce/orders';
import { placeOfSupplyLabel, sumsOf } from '../reports/sums';
import { type Columns, toCsv, moneyCell } from './csv';

/** An inter-state invoice to a consumer is listed individually above ₹1 lakh. */
const LARGE_INVOICE = 100_000_00;

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** `05-Mar-27` */
function dateOf({ datedAt }: Invoice) {
  const [year = '', month, day] = istDay(datedAt).split('-');
  return `${day}-${MONTHS[Number(month) - 1]}-${year.slice(2)}`;
}

/** A credit note goes with its invoice's category, except that a small consumer's is netted into b2cs. */
function sheetOf({ buyer, placeOfSupply, quote, credits }: Invoice) {
  if (buyer.gstin) return credits ? 'cdnr' : 'b2b';
  if (placeOfSupply.code === ABROAD.code) return credits ? 'cdnur' : 'exp';
  if (quote.igst > 0 && (credits ?? quote).total > LARGE_INVOICE) return credits ? 'cdnur' : 'b2cl';
  return 'b2cs';
}

const blank = () => '';
const always = (text: string) => () => text;
const valueOf = ({ quote }: Invoice) => moneyCell(quote.total);
const numberOf = ({ number }: Invoice) => number;
const sum = (part: keyof Sums) => (documents: Invoice[]) => moneyCell(sumsOf(documents)[part]);

/** GSTN's tool rejects a row whose name has other characters, but accepts an empty name. */
const ACCEPTED_NAME = /^[\w&'\-./,()?@!#%$~*;+= ]{1,99}$/;

/** The CSV would prefix such a name with an apostrophe, which would end up in the tax return. */
const LIKE_A_FORMULA = /^[=+\-@]/;

function receiverName({ buyer }: Invoice) {
  const name = buyer.legalName ?? buyer.address.name;
  return ACCEPTED_NAME.test(name) && !LIKE_A_FORMULA.test(name) ? name : '';
}

const RECIPIENT: Columns<Invoice> = {
  'GSTIN/UIN of Recipient': ({ buyer }) => buyer.gstin,
  'Receiver Name': receiverName,
};
const INVOICE = { 'Invoice Number': numberOf, 'Invoice date': dateOf, 'Invoice Value': valueOf };
const NOTE = {
  'Note Number': numberOf,
  'Note Date': dateOf,
  'Note Type': always('C'),
  'Place Of Supply': placeOfSupplyLabel,
};
const SHARE_OF_RATE = { 'Applicable % of Tax Rate': blank };
const E_COMMERCE = { 'E-Commerce GSTIN': blank };
const NO_CESS = { 'Cess Amount': () => moneyCell(0) };
const RATE = { Rate: () => GST_PERCENT };
const TAXED: Columns<Invoice> = {
  ...RATE,
  'Taxable Value': ({ quote }) => moneyCell(quote.taxable),
  ...NO_CESS,
};

const BY_DOCUMENT: Record<string, Columns<Invoice>> = {
  b2b: {
    ...RECIPIENT,
    ...INVOICE,
    'Place Of Supply': placeOfSupplyLabel,
    'Reverse Charge': always('N'),
    ...SHARE_OF_RATE,
    'Invoice Type': always('Regular B2B'),
    ...E_COMMERCE,
    ...TAXED,
  },
  b2cl: { ...INVOICE, 'Place Of Supply': placeOfSupplyLabel, ...SHARE_OF_RATE, ...TAXED, ...E_COMMERCE },
  cdnr: {
    ...RECIPIENT,
    ...NOTE,
    'Reverse Charge': always('N'),
    'Note Supply Type': always('Regular B2B'),
    'Note Value': valueOf,
    ...SHARE_OF_RATE,
    ...TAXED,
  },
  cdnur: {
    'UR Type': ({ placeOfSupply }) => (placeOfSupply.code === ABROAD.code ? 'EXPWP' : 'B2CL'),
    ...NOTE,
    'Place Of Supply': (note) => (note.placeOfSupply.code === ABROAD.code ? '' : placeOfSupplyLabel(note)),
    'Note Value': valueOf,
    ...SHARE_OF_RATE,
    ...TAXED,
  },
  exp: {
    'Export Type': always('WPAY'),
    ...INVOICE,
    'Port Code': blank,
    'Shipping Bill Number': blank,
    'Shipping Bill Date': blank,
    ...TAXED,
  },
};

const B2CS: Columns<Invoice[]> = {
  Type: always('OE'),
  'Place Of Supply': ([first]) => first && placeOfSupplyLabel(first),
  ...RATE,
  ...SHARE_OF_RATE,
  'Taxable Value': sum('taxable'),
  ...NO_CESS,
  ...E_COMMERCE,
};

const HSN: Columns<Invoice[]> = {
  HSN: ([first]) => first?.seller.sac,
  Description: always('Online courses'),
  UQC: always('NA'),
  'Total Quantity': () => 0,
  'Total Value': sum('total'),
  'Taxable Value': sum('taxable'),
  'Integrated Tax Amount': sum('igst'),
  'Central Tax Amount': sum('cgst'),
  'State/UT Tax Amount': sum('sgst'),
  ...NO_CESS,
  ...RATE,
};

const DOCS: Columns<Invoice[]> = {
  'Nature of Document': ([first]) => (first?.credits ? 'Credit Note' : 'Invoices for outward supply'),
  'Sr. No. From': (run) => run[0]?.number,
  'Sr. No. To': (run) => run.at(-1)?.number,
  'Total Number': (run) => run.length,
  Cancelled: () => 0,
};

/** Ranges of consecutive numbers. A late invoice of last month can fall among this month's and split one. */
function consecutiveRanges(documents: Invoice[]) {
  const runs = groupBy(
    documents
      .toSorted((a, b) => a.number.localeCompare(b.number))
      .map((document, index) => ({ document, index })),
    ({ document: { number }, index }) => `${number.slice(0, -7)}${Number(number.slice(-7)) - index}`,
  );
  return [...runs.values()].map((run) => run.map(({ document }) => document));
}

const groups = (documents: Invoice[], keyOf: (document: Invoice) => string) =>
  [...groupBy(documents, keyOf)].toSorted(([a], [b]) => a.localeCompare(b)).map(([, group]) => group);

/** Each sheet's name and CSV. A seller without a GSTIN files no return, so their receipts are left out. */
export function gstr1Sheets(all: Invoice[]): Record<string, string> {
  const issued = all.filter(({ seller }) => seller.gstin);
  // A late credit note may not lower the tax, but its number is still reported.
  const documents = issued.filter((document) => !isTooLateToDeclare(document));
  const inSheet = groupBy(documents, sheetOf);
  const hsn = (registered: boolean) =>
    toCsv(
      HSN,
      groups(
        documents.filter(({ buyer }) => !!buyer.gstin === registered),
        ({ seller }) => seller.sac,
      ),
    );
  return {
    ...Object.fromEntries(
      Object.entries(BY_DOCUMENT).map(([name, columns]) => [name, toCsv(columns, inSheet.get(name) ?? [])]),
    ),
    b2cs: toCsv(B2CS, groups(inSheet.get('b2cs') ?? [], placeOfSupplyLabel)),
    'hsn(b2b)': hsn(true),
    'hsn(b2c)': hsn(false),
    docs: toCsv(DOCS, consecutiveRanges(issued)),
  };
}
