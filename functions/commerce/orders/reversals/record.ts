import { SECOND } from '#shared/time';
import { now } from '../../../platform/runtime';
import { retryOnStaleRead, transact } from '../../../platform/table';
import { type FulfilmentOutcome, fulfilUnreversed } from '../fulfilment/fulfil';
import { findCapture, saveCapture } from '../fulfilment/store';
import { putLookups } from '../lookups';
import { type GatewayPayment, isCaptured } from '../razorpay/payment';
import type { GatewayDispute, GatewayRefund } from '../razorpay/records';
import { prepareReversalBooking } from './book';
import {
  findRefundRequest,
  findReversal,
  isOpenReversal,
  isMoneyRetained,
  type Reversal,
  saveReversal,
} from './store';

type ReversalReport = Omit<Reversal, 'mode' | 'version'>;

/** Called only if the payment's capture is not yet recorded. */
type FindPayment = () => Promise<GatewayPayment | undefined>;

/**
 * A reversal can arrive before its payment's capture. The capture is then recorded first, as it was before
 * the reversal, so that the books are the same in either order.
 */
async function ensureCapture(paymentId: string, findPayment: FindPayment) {
  if (await findCapture(paymentId)) return;
  const payment = await findPayment();
  if (payment && isCaptured(payment)) await fulfilUnreversed(payment);
}

/** Events arrive in any order. A booked reversal stays until finance undoes it; only a dispute can reopen. */
function isNewerState(known: Reversal, report: ReversalReport, final: boolean) {
  if (known.undone && report.reportedAt <= known.undone.at) return false;
  if (known.bookedAt) {
    // A failed refund is final, while a dispute may have been won in an earlier round.
    const isLater = report.kind === 'refund' || report.reportedAt + SECOND > known.reportedAt;
    return isMoneyRetained(report.status) && !isMoneyRetained(known.status) && isLater;
  }
  if (final) return true;
  if (known.status === report.status && known.respondBy === report.respondBy) return false;
  if (isOpenReversal(known) && !isOpenReversal(report)) return true;
  return report.kind === 'dispute' && report.reportedAt >= known.reportedAt + (isOpenReversal(known) ? 0 : 1);
}

async function recordReversal(report: ReversalReport, final: boolean, findPayment: FindPayment) {
  await ensureCapture(report.paymentId, findPayment);
  return retryOnStaleRead(async (): Promise<FulfilmentOutcome> => {
    const capture = await findCapture(report.paymentId);
    // The payment belongs to another stage, or was returned without ever being captured.
    if (!capture) return 'ignored';
    const known = await findReversal(report.paymentId, report.id);
    if (known && !isNewerState(known, report, final)) return 'duplicate';
    const read = known ?? { ...report, mode: capture.mode, orderId: capture.orderId, version: 0 };
    const subject = { id: capture.orderId ?? capture.id, createdAt: report.createdAt };
    await transact([
      ...(final
        ? await prepareReversalBooking(capture, read, { ...report, bookedAt: report.reportedAt })
        : [
            saveReversal(read, read.bookedAt ? { ...report, amount: read.amount } : report),
            saveCapture(capture),
          ]),
      ...(known ? [] : putLookups(subject, [report.id])),
    ]);
    return 'applied';
  });
}

/** Applies a refund's state as Razorpay reports it. Idempotent, and safe in any order. */
export async function recordRefund(refund: GatewayRefund, findPayment: FindPayment, reportedAt = now()) {
  const { id, payment_id: paymentId, amount, status, receipt } = refund;
  const outside = !(receipt && (await findRefundRequest(paymentId, receipt)));
  const report = { id, paymentId, amount, status, outside, createdAt: refund.created_at * SECOND };
  return recordReversal(
    { ...report, kind: 'refund', reportedAt: Math.min(reportedAt, now()) },
    status === 'processed',
    findPayment,
  );
}

/** Like `recordRefund`, for a dispute. */
export function recordDispute(dispute: GatewayDispute, findPayment: FindPayment, reportedAt = now()) {
  const { id, payment_id: paymentId, status, respond_by: respondBy } = dispute;
  const report: ReversalReport = {
    id,
    kind: 'dispute',
    paymentId,
    amount: dispute.amount_deducted || dispute.amount,
    status,
    cause: dispute.reason_code ?? undefined,
    respondBy: respondBy ? respondBy * SECOND : undefined,
    createdAt: dispute.created_at * SECOND,
    reportedAt: Math.min(reportedAt, now()),
  };
  return recordReversal(report, status === 'lost', findPayment);
}
