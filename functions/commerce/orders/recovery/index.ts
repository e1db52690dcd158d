import { DAY, SECOND } from '#shared/time';
import { listFilePages, readJson } from '../../../platform/files';
import { now } from '../../../platform/runtime';
import { transact } from '../../../platform/table';
import { fulfilUnreversed } from '../fulfilment/fulfil';
import type { Invoice } from '../invoices/model';
import { fetchPayment, listDisputes, listPayments, listRefunds } from '../razorpay/back-office';
import { isCaptured } from '../razorpay/payment';
import { recordDispute, recordRefund } from '../reversals/record';
import { findReversal, saveReversal } from '../reversals/store';
import { restoreDocument } from './documents';
import { findUnpaidInvoices, replayWithdrawal } from './unpaid';

/** Razorpay lists by when a payment or refund was begun, and one can complete days later. */
const LOOK_BACK = 7 * DAY;

async function journalSince(time: number) {
  const documents: Invoice[] = [];
  for await (const { Contents = [] } of listFilePages('invoices/')) {
    for (const { Key = '', LastModified } of Contents) {
      if (Key.endsWith('.json') && Number(LastModified) >= time) documents.push(await readJson<Invoice>(Key));
    }
  }
  // A correction issues its credit note and new invoice together, and the note must sort first.
  const moment = ({ issuedAt = 0, replaces }: Invoice) => issuedAt + (replaces ? SECOND : 0);
  return documents.toSorted((a, b) => moment(a) - moment(b));
}

/** Links each credit note to its refund or dispute, so that replaying the reversal issues no duplicate. */
async function linkCreditNotes(
  documents: Invoice[],
  reversals: { id: string; payment_id: string; amount: number; status: string; created_at: number }[],
) {
  const unlinked = new Set(
    reversals.filter(({ status }) => ['processed', 'lost'].includes(status)).toReversed(),
  );
  for (const { number, credits, paymentId = '', orderId, mode, quote } of documents) {
    if (credits?.cause !== 'refund' && credits?.cause !== 'dispute') continue;
    const own = [...unlinked].filter((each) => each.payment_id === paymentId);
    const stored = await Promise.all(own.map(({ id }) => findReversal(paymentId, id)));
    if (stored.some((reversal) => reversal?.creditNote === number)) continue;
    const free = own.filter((_, place) => !stored[place]?.creditNote);
    const match = free.find(({ amount }) => amount === quote.total) ?? free[0];
    if (!match) continue;
    unlinked.delete(match);
    const createdAt = match.created_at * SECOND;
    const fresh = {
      id: match.id,
      kind: credits.cause,
      paymentId,
      orderId,
      mode,
      amount: match.amount,
      status: 'pending',
      createdAt,
      reportedAt: createdAt,
      version: 0,
    };
    await transact([saveReversal(stored[own.indexOf(match)] ?? fresh, { creditNote: number })]);
  }
}

/** Replays the invoices, payments and reversals missing from a table restored to `restoredTo`. Idempotent. */
export async function recoverPayments(restoredTo: number) {
  const range = [restoredTo - LOOK_BACK, now() + SECOND] as const;
  const [documents, payments, refunds, disputes] = await Promise.all([
    journalSince(range[0]),
    listPayments(...range),
    listRefunds(...range),
    listDisputes(...range),
  ]);
  const done = { documents: 0, payments: 0, reversals: 0, parked: [] as string[] };

  for (const document of documents) {
    if (await restoreDocument(document)) done.documents++;
    if (document.credits?.cause === 'withdrawal' && (await replayWithdrawal(document))) done.reversals++;
  }
  await linkCreditNotes(documents, [...refunds, ...disputes]);
  const captured = payments.filter(isCaptured);
  for (const payment of captured) {
    const outcome = await fulfilUnreversed(payment);
    if (outcome === 'applied') done.payments++;
    if (outcome === 'parked') done.parked.push(payment.id);
  }
  for (const refund of refunds)
    if ((await recordRefund(refund, () => fetchPayment(refund.payment_id))) === 'applied') done.reversals++;
  for (const dispute of disputes)
    if ((await recordDispute(dispute, () => fetchPayment(dispute.payment_id))) === 'applied')
      done.reversals++;
  return { ...done, unpaid: await findUnpaidInvoices(documents, captured) };
}
