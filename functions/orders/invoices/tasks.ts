import { splitQuote } from '#shared/payments/quote';
import { putFile, readFile } from '../../platform/files';
import { hint } from '../../platform/hints';
import { transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { enqueue } from '../../platform/tasks/store';
import { findCapture } from '../fulfilment/store';
import { findReversal, saveReversal } from '../reversals/store';
import { loadOrder, saveOrder } from '../store';
import { prepareCreditNote } from './credit-note';
import { isDrawn } from './files';
import { writeJournal } from './journal';
import { fileKeyOf, type Invoice } from './model';
import { invoiced } from './register';
import { loadInvoice } from './store';

async function draw(document: Invoice) {
  const { drawInvoice } = await import('./draw');
  const [pdf] = await Promise.all([drawInvoice(document), writeJournal(document)]);
  await putFile(fileKeyOf(document.number), pdf, { contentType: 'application/pdf' });
  return pdf;
}

/** For an export, which cannot wait for a document's own task. Drawing it twice gives the same file. */
export const pdfOf = async (document: Invoice) =>
  (await isDrawn(document.number)) ? readFile(fileKeyOf(document.number)) : draw(document);

/** Apart from the grant, so that no payment waits for the one counter that every invoice shares. */
export const issueInvoice = onTask('issueInvoice', async ({ payload: { orderId } }) => {
  const { order, number } = await invoiced(orderId);
  if (order.invoice?.state === 'ready') return;
  await draw(await loadInvoice(number));
  await transact([
    saveOrder(order, { invoice: { state: 'ready', number } }),
    enqueue('mailReceipt', { number }),
    hint(order.userId, 'orders'),
  ]);
});

export const issueCreditNote = onTask('issueCreditNote', async ({ payload: { paymentId, reversalId } }) => {
  const reversal = await findReversal(paymentId, reversalId);
  if (!reversal?.orderId || !reversal.bookedAt || reversal.creditNote) return;
  const { order, number } = await invoiced(reversal.orderId);
  const invoice = await loadInvoice(number);
  const standing = order.uncredited ?? invoice.quote;
  // The invoice goes on standing for whatever has not gone back.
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
  await pdfOf(note);
  const order = await loadOrder(note.orderId);
  if (order.creditNotes?.some((each) => each.number === number && each.ready)) return;
  const creditNotes = order.creditNotes?.map((each) =>
    each.number === number ? { ...each, ready: true } : each,
  );
  await transact([
    saveOrder(order, { creditNotes }),
    enqueue('mailReceipt', { number }),
    hint(order.userId, 'orders'),
  ]);
});
