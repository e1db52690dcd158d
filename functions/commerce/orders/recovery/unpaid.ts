import { retryOnStaleRead, transact } from '../../../platform/table';
import { findCapture } from '../fulfilment/store';
import type { Invoice } from '../invoices/model';
import { fetchPayment } from '../razorpay/back-office';
import { type GatewayPayment, isCaptured, keyMode } from '../razorpay/payment';
import { prepareReversalBooking } from '../reversals/book';
import { findReversal, saveReversal, withdrawalId, withdrawalOf } from '../reversals/store';

/** Razorpay has no record of a withdrawal, so it is rebuilt from its credit note. False if already booked. */
export const replayWithdrawal = ({ number, paymentId = '', datedAt }: Invoice) =>
  retryOnStaleRead(async () => {
    const id = withdrawalId(paymentId);
    const [capture, booked] = await Promise.all([findCapture(paymentId), findReversal(paymentId, id)]);
    if (booked && !booked.creditNote) await transact([saveReversal(booked, { creditNote: number })]);
    if (booked || !capture) return false;
    const withdrawal = withdrawalOf(capture, datedAt);
    return transact(
      await prepareReversalBooking(capture, withdrawal, { bookedAt: datedAt, creditNote: number }),
    );
  });

/** The invoices whose purchase is still granted although Razorpay shows no captured payment. */
export async function findUnpaidInvoices(documents: Invoice[], captured: GatewayPayment[]) {
  const paid = new Set(captured.map(({ id }) => id));
  const unpaid = [];
  for (const { number, paymentId = '', mode, credits, replaces } of documents) {
    // Test keys cannot see live payments, nor live keys test payments.
    if (credits || replaces || mode !== keyMode() || paid.has(paymentId)) continue;
    const [capture, payment] = await Promise.all([findCapture(paymentId), fetchPayment(paymentId)]);
    if (capture?.granted && capture.reversed !== capture.amount && !(payment && isCaptured(payment)))
      unpaid.push({ number, paymentId });
  }
  return unpaid;
}
