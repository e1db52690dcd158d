import { formatMoney, SMALLEST_PAYMENT } from '#shared/commerce/money';
import { financePaymentsApi } from '#shared/finance/payments-api';
import { MINUTE } from '#shared/time';
import { audit } from '../../../platform/audit';
import { InvalidInput, NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { saveCapture } from '../fulfilment/store';
import { isUnanswered, refundableAmount, submitRefundRequest } from '../reversals/send-refund';
import {
  addRefundRequest,
  findRefundRequest,
  findRefundRequests,
  findReversal,
  findReversalsOf,
} from '../reversals/store';
import { NotPossible } from './errors';
import { fetchAndRecordCapture } from './fetch-capture';

export const refundPayment = handle(financePaymentsApi.refundPayment, async ({ user, input, now }) => {
  const { paymentId, requestId, amount, reason } = input;

  async function newRequest() {
    const { capture } = await fetchAndRecordCapture(paymentId);
    // Read requests first, since a request is marked answered only after its refund is stored.
    const requests = await findRefundRequests(paymentId);
    const twin = requests.find(({ id }) => id === requestId);
    if (twin) return twin;
    if (requests.some(isUnanswered))
      throw new NotPossible(
        'An earlier refund of this payment is still being sent. Look again in a few minutes.',
      );
    const refundable = refundableAmount(capture, await findReversalsOf(paymentId));
    if (amount > refundable)
      throw new NotPossible(`Only ${formatMoney(refundable)} of this payment can be refunded.`);
    if (amount < refundable && refundable - amount < SMALLEST_PAYMENT)
      throw new NotPossible(
        `That would leave ${formatMoney(refundable - amount)}, which is too little to refund later. Refund all ${formatMoney(refundable)}, or leave at least ${formatMoney(SMALLEST_PAYMENT)}.`,
      );
    const request = { id: requestId, paymentId, amount };
    await transact([
      addRefundRequest(request),
      // Optimistic lock against two people refunding at once.
      saveCapture(capture),
      enqueue('sendRefund', { paymentId, requestId }, { at: now + MINUTE }),
      audit({
        actor: user.id,
        action: 'payment.refund',
        subject: paymentId,
        reason: `${formatMoney(amount)}: ${reason}`,
      }),
    ]);
    return request;
  }

  const request = (await findRefundRequest(paymentId, requestId)) ?? (await newRequest());
  if (request.amount !== amount)
    throw new InvalidInput(`This request was already made for ${formatMoney(request.amount)}.`);
  const refund = await findReversal(paymentId, await submitRefundRequest(request));
  if (!refund) throw new NotFound('That refund');
  return refund;
});
