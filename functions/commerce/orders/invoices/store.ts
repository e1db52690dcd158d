import { istMonth } from '#shared/time';
import { now } from '../../../platform/runtime';
import { getItem, getItems, missing, put, queryAll, RETRY, unchanged } from '../../../platform/table';
import type { KeyMode } from '../model';
import type { Invoice } from './model';

const key = (number: string) => ({ pk: `INVOICE#${number}`, sk: 'INVOICE' });
const seriesKey = (series: string) => ({ pk: `SERIES#${series}`, sk: 'SERIES' });

const documentsOf = (mode: KeyMode, month: string) => `INVOICES#${mode}#${month}`;

export const findInvoice = (number: string) => getItem<Invoice>(key(number), { consistent: true });

/** A month's invoices and credit notes, by number. */
export const findDocumentsOfMonth = (mode: KeyMode, month: string) =>
  queryAll<Invoice>({ index: 'gsi1', pk: documentsOf(mode, month) });

export const findInvoices = async (numbers: string[]) =>
  (await getItems<Invoice>(numbers.map(key), { consistent: true })).filter((invoice) => !!invoice);

export async function loadInvoice(number: string) {
  const invoice = await findInvoice(number);
  if (!invoice) throw new Error(`There is no invoice ${number}.`);
  return invoice;
}

export const putInvoice = (invoice: Invoice) =>
  put(
    {
      ...invoice,
      ...key(invoice.number),
      type: 'invoice',
      issuedAt: now(),
      gsi1pk: documentsOf(invoice.mode, istMonth(invoice.datedAt)),
      gsi1sk: invoice.number,
    },
    { if: missing(), orElse: RETRY },
  );

const findLastSerial = async (series: string) =>
  (await getItem<{ last: number }>(seriesKey(series), { consistent: true }))?.last;

const moveSerial = (series: string, read: number | undefined, last: number) =>
  put({ ...seriesKey(series), type: 'series', last }, { if: unchanged('last', read), orElse: RETRY });

/** The serials are reserved only when `take` commits with their documents, so none is skipped or reused. */
export async function nextSerials(series: string, count: number) {
  const last = await findLastSerial(series);
  const first = (last ?? 0) + 1;
  return {
    serials: Array.from({ length: count }, (_, index) => first + index),
    take: moveSerial(series, last, first + count - 1),
  };
}

/** For a document recovered after a restore: moves its series' counter up to at least this number. */
export async function raiseSerial(number: string) {
  const [series, serial] = [number.replace(/\/\d+$/, ''), Number(/\d+$/.exec(number)?.[0])];
  const last = await findLastSerial(series);
  return moveSerial(series, last, Math.max(last ?? 0, serial));
}
