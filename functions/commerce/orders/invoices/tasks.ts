import { splitQuote } from '#shared/commerce/orders/quote';
import { putFile, readFile } from '../../../platform/files';
import { invalidate } from '../../../platform/invalidations';
import { transact } from '../../../platform/table';
import { onTask } from '../../../platform/tasks/run';
import { enqueue } from '../../../platform/tasks/store';
import { findCapture } from '../fulfilment/store';
import { findReversal, saveReversal } from '../reversals/store';
import { loadOrder, saveOrder } from '../store';
import { prepareCreditNote } from './credit-note';
import { isRendered } from './files';
import { writeJournal } from './journal';
import { invoiceContentOf, invoiceFileKey, type Invoice } from './model';
import { loadInvoicedOrder, numberQueuedInvoices } from './numbering';
import { addToInvoiceQueue } from './queue';
import { loadInvoice } from './store';

async function renderAndStore(document: Invoice) {
  const { renderInvoice } = await import('./render');
  const path = document.letterhead?.logo ?? document.letterhead?.icon;
  const picture = path ? await readFile(path.slice(1)) : undefined;
  const [pdf] = await Promise.all([renderInvoice(document, picture), writeJournal(document)]);
  await putFile(invoiceFileKey(document.number), pdf, { contentType: 'application/pdf' });
  return pdf;
}

/** Renders on demand for an export, which cannot wait for the document's task. Rendering is deterministic. */
export const loadOrRenderPdf = async (document: Invoice) =>
  (await isRendered(document.number)) ? readFile(invoiceFileKey(document.number)) : renderAndStore(document);

async function finishInvoice(orderId: string) {
  const order = await loadOrder(orderId);
  const { state, number } = order.invoice ?? {};
  if (state === 'ready' || !number) return;
  await renderAndStore(await loadInvoice(number));
  await transact([
    saveOrder(order, { invoice: { state: 'ready', number } }),
    enqueue('mailReceipt', { number }),
    invalidate(order.userId, 'orders'),
  ]);
}

/** Separate from the grant, so that payments do not contend for the one invoice counter. */
export const issueInvoice = onTask('issueInvoice', async ({ payload: { orderId } }) => {
  const order = await loadOrder(orderId);
  const isNumbered = !!order.invoice?.number;
  if (!isNumbered) {
    // Validate now, so that an order that cannot be invoiced does not fail a batch of others.
    invoiceContentOf(order);
    await transact([addToInvoiceQueue(order)]);
  }
  // Even if this order has a number: an earlier attempt may have held the lock that others relied on.
  await numberQueuedInvoices(orderId);
  if (isNumbered) await finishInvoice(orderId);
});

export const drawInvoice = onTask('drawInvoice', ({ payload: { orderId } }) => finishInvoice(orderId));

export const issueCreditNote = onTask('issueCreditNote', async ({ payload: { paymentId, reversalId } }) => {
  const reversal = await findReversal(paymentId, reversalId);
  if (!reversal?.orderId || !reversal.bookedAt || reversal.creditNote) return;
  const { order, number } = await loadInvoicedOrder(reversal.orderId);
  const invoice = await loadInvoice(number);
  const standing = order.uncredited ?? invoice.quote;
  // The invoice must still cover the amount that has not been returned.
  const kept = Math.max(0, order.quote.total - ((await findCapture(paymentId))?.reversed ?? 0));
  const amount = Math.min(reversal.amount, standing.total - kept);
  if (amount <= 0) return;
  const { part, rest } = splitQuote(standing, amount);
  const note = await prepareCreditNote(order, invoice, part, reversal.kind, reversal.bookedAt);
  await transact([
    ...note.writes,
    note.counted(1),
    saveOrder(order, { uncredited: rest, creditNotes: note.creditNotes }),
    saveReversal(reversal, { creditNote: note.number }),
  ]);
});

export const drawCreditNote = onTask('drawCreditNote', async ({ payload: { number } }) => {
  const note = await loadInvoice(number);
  await loadOrRenderPdf(note);
  const order = await loadOrder(note.orderId);
  if (order.creditNotes?.some((each) => each.number === number && each.ready)) return;
  const creditNotes = order.creditNotes?.map((each) =>
    each.number === number ? { ...each, ready: true } : each,
  );
  await transact([
    saveOrder(order, { creditNotes }),
    enqueue('mailReceipt', { number }),
    invalidate(order.userId, 'orders'),
  ]);
});
