import { sumOf } from '#shared/commerce/money';
import { transact } from '../../../platform/table';
import { onTask } from '../../../platform/tasks/run';
import type { Capture } from '../fulfilment/store';
import { createRefund, fetchPayment } from '../razorpay/back-office';
import { GatewayRefused } from '../razorpay/errors';
import { recordRefund } from './record';
import { answerRequest, findRequest, isOpen, type RefundRequest, type Reversal } from './store';

/** What has neither gone back nor is on its way. */
export const refundableOf = ({ amount, reversed = 0 }: Capture, reversals: Reversal[]) =>
  Math.max(0, amount - reversed - sumOf(reversals.filter(isOpen), (open) => open.amount));

export const isUnanswered = ({ refundId, refusal }: RefundRequest) => !refundId && !refusal;

/** Returns the refund's id. Razorpay makes one refund for a request, however often it is sent. */
export async function send(request: RefundRequest) {
  const { id, paymentId, amount, refundId, refusal } = request;
  if (refundId) return refundId;
  if (refusal) throw new GatewayRefused(refusal);
  const refund = await createRefund(paymentId, amount, id).catch(async (error: unknown) => {
    if (error instanceof GatewayRefused)
      await transact([answerRequest(request, { refusal: error.description })]);
    throw error;
  });
  await recordRefund(refund, () => fetchPayment(paymentId));
  await transact([answerRequest(request, { refundId: refund.id })]);
  return refund.id;
}

/** Finishes a request that Razorpay did not answer while finance waited. */
export const sendRefund = onTask('sendRefund', async ({ payload: { paymentId, requestId } }) => {
  const request = await findRequest(paymentId, requestId);
  if (request && isUnanswered(request)) await send(request);
});
