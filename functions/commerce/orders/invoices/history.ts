import { findOrders } from '../store';
import { findInvoices } from './store';

/** Every invoice and credit note of these orders. A replaced invoice is found through its credit notes. */
export async function findDocumentsOfOrders(orderIds: string[]) {
  const orders = await findOrders(orderIds);
  const notes = await findInvoices(
    orders.flatMap(({ creditNotes = [] }) => creditNotes.map(({ number }) => number)),
  );
  const numbers = new Set([
    ...orders.flatMap(({ invoice }) => invoice?.number ?? []),
    ...notes.flatMap(({ credits }) => credits?.number ?? []),
  ]);
  return [...(await findInvoices([...numbers])), ...notes];
}
