import { sumOf } from '#shared/sum';
import { type Capture, findCapturesById, findParkedPayments, saveCapture } from './fulfilment/store';
import type { KeyMode } from './model';
import { isUnanswered } from './reversals/send-refund';
import {
  findOpenReversals,
  findRefundRequests,
  findReversalsOf,
  isOpenReversal,
  isOverturned,
} from './reversals/store';

/** How much of a payment we still hold, and the state of its refunds and disputes. */
export async function findOutstanding(capture: Capture) {
  const [reversals, requests] = await Promise.all([
    findReversalsOf(capture.id),
    findRefundRequests(capture.id),
  ]);
  const refunds = reversals.filter(({ kind }) => kind === 'refund');
  const overturnedAmount = sumOf(reversals.filter(isOverturned), ({ amount }) => amount);
  return {
    amount: Math.min(capture.amount, capture.amount - (capture.reversed ?? 0) + overturnedAmount),
    /** Booked as refunded or charged back, but since overturned at Razorpay. */
    overturnedAmount,
    wasRefundTried: requests.length > 0,
    isRefundPending: refunds.some(isOpenReversal) || requests.some(isUnanswered),
    hasRefundFailed:
      refunds.some(({ status }) => status === 'failed') || requests.some(({ refusal }) => refusal),
    isDisputed: reversals.some((reversal) => reversal.kind === 'dispute' && isOpenReversal(reversal)),
  };
}

export type Outstanding = Awaited<ReturnType<typeof findOutstanding>>;

/** Payments that we hold but that bought nothing: parked ones, and those whose refund bounced. */
export async function findUnrefundedPayments(mode: KeyMode) {
  const [parked, reversals] = await Promise.all([findParkedPayments(mode), findOpenReversals(mode)]);
  const overturned = await findCapturesById(reversals.filter(isOverturned).map(({ paymentId }) => paymentId));
  return [
    ...parked,
    ...overturned.flatMap((capture) => (capture && !capture.granted && !capture.kept ? capture : [])),
  ];
}

/** The writes that mark a payment without an order as kept, which removes it from the alerts. */
export const prepareKeepPayment = (capture: Capture) =>
  capture.orderId ? [] : [saveCapture(capture, { kept: true })];
