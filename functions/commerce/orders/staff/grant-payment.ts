import { financePaymentsApi } from '#shared/finance/payments-api';
import { PAYMENT_FLAGS } from '#shared/finance/rules';
import { audit } from '../../../platform/audit';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { prepareGrant, repriceToPaidAmount } from '../fulfilment/grant';
import { manualGrantBlocker } from '../fulfilment/park-reasons';
import { saveCapture } from '../fulfilment/store';
import { customerFeeOf } from '../razorpay/payment';
import { findReversalsOf } from '../reversals/store';
import { loadOrder } from '../store';
import { NotPossible } from './errors';
import { fetchAndRecordCapture } from './fetch-capture';

const cannotGrant = (why: string) => new NotPossible(`${why}, so it cannot be granted. Refund it instead.`);

export const grantPayment = handle(financePaymentsApi.grantPayment, async ({ user, input }) => {
  const { payment, capture, wasNews } = await fetchAndRecordCapture(input.paymentId);
  const entry = audit({ actor: user.id, action: 'payment.grant', subject: capture.id, reason: input.reason });
  if (capture.amount !== payment.amount) throw cannotGrant('Razorpay shows another amount than we recorded');
  if (capture.granted) {
    if (wasNews) await transact([entry]);
    return {};
  }
  if (!capture.orderId) throw cannotGrant(PAYMENT_FLAGS.unknownOrder);
  const [order, reversals] = await Promise.all([loadOrder(capture.orderId), findReversalsOf(capture.id)]);
  const bar = manualGrantBlocker(capture, order, reversals, payment.amount_refunded);
  if (bar) throw cannotGrant(bar);

  const { id: paymentId, method, capturedAt: paidAt } = capture;
  const customerFee = customerFeeOf(capture, order.quote.total);
  const grant = await prepareGrant(repriceToPaidAmount(order, capture), {
    paymentId,
    method,
    paidAt,
    customerFee,
  });
  await transact([saveCapture(capture, { granted: true }), ...grant.writes, entry]);
  return {};
});
