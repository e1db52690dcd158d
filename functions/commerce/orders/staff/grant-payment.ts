import { financePaymentsApi } from '#shared/finance/payments-api';
import { FLAGS } from '#shared/finance/rules';
import { audit } from '../../../platform/audit';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { prepareGrant, pricedAsPaid } from '../fulfilment/grant';
import { barToHonouring } from '../fulfilment/objections';
import { saveCapture } from '../fulfilment/store';
import { customerFeeOf } from '../razorpay/payment';
import { findReversalsOf } from '../reversals/store';
import { loadOrder } from '../store';
import { NotPossible } from './errors';
import { knownCapture } from './known-capture';

const cannot = (why: string) => new NotPossible(`${why}, so it cannot be granted. Refund it instead.`);

export const grantPayment = handle(financePaymentsApi.grantPayment, async ({ user, input }) => {
  const { payment, capture, wasNews } = await knownCapture(input.paymentId);
  const entry = audit({ actor: user.id, action: 'payment.grant', subject: capture.id, reason: input.reason });
  if (capture.amount !== payment.amount) throw cannot('Razorpay shows another amount than we recorded');
  if (capture.granted) {
    if (wasNews) await transact([entry]);
    return {};
  }
  if (!capture.orderId) throw cannot(FLAGS.unknownOrder);
  const [order, reversals] = await Promise.all([loadOrder(capture.orderId), findReversalsOf(capture.id)]);
  const bar = barToHonouring(capture, order, reversals, payment.amount_refunded);
  if (bar) throw cannot(bar);

  const { id: paymentId, method, capturedAt: paidAt } = capture;
  const customerFee = customerFeeOf(capture, order.quote.total);
  const grant = await prepareGrant(pricedAsPaid(order, capture), { paymentId, method, paidAt, customerFee });
  await transact([saveCapture(capture, { granted: true }), ...grant.writes, entry]);
  return {};
});
