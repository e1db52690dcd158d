import { sumOf } from '#shared/sum';
import { transact } from '../../../platform/table';
import { onTask } from '../../../platform/tasks/run';
import type { Capture } from '../fulfilment/store';
import { createRefund, fetchPayment } from '../razorpay/back-office';
import { GatewayRefused } from '../razorpay/errors';
import { recordRefund } from './record';
import {
  saveRefundResponse,
  findRefundRequest,
  isOpenReversal,
  type RefundRequest,
  type Reversal,
} from './store';

/** The amount that is neither returned already nor pending. */
export const refundableAmount = ({ amount, reversed = 0 }: Capture, reversals: Reversal[]) =>
  Math.max(0, amount - reversed - sumOf(reversals.filter(isOpenReversal), (open) => open.amount));

export const isUnanswered = ({ refundId, refusal }: RefundRequest) => !refundId && !refusal;

/** Returns the refund's id. Idempotent: Razorpay creates one refund per request id. */
export async function submitRefundRequest(request: RefundRequest) {
  const { id, paymentId, amount, refundId, refusal } = request;
  if (refundId) return refundId;
  if (refusal) throw new GatewayRefused(refusal);
  const refund = await createRefund(paymentId, amount, id).catch(async (error: unknown) => {
    if (error instanceof GatewayRefused)
      await transact([saveRefundResponse(request, { refusal: error.description })]);
    throw error;
  });
  await recordRefund(refund, () => fetchPayment(paymentId));
  await transact([saveRefundResponse(request, { refundId: refund.id })]);
  return refund.id;
}

/** Retries a refund request that Razorpay did not answer during finance's call. */
export const sendRefund = onTask('sendRefund', async ({ payload: { paymentId, requestId } }) => {
  const request = await findRefundRequest(paymentId, requestId);
  if (request && isUnanswered(request)) await submitRefundRequest(request);
});
