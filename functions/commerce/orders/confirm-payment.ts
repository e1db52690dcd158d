import { ordersApi } from '#shared/commerce/orders/api';
import { msg } from '#shared/text/messages';
import { ApiError } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { applyCheckoutCallback } from './fulfilment/checkout-callback';
import { withGstin } from './model';
import { loadOrder, loadOwnOrder } from './store';

class NotSigned extends ApiError {
  constructor() {
    super(400, 'invalid_signature', msg('That payment is not signed by Razorpay for this order.'));
  }
}

export const confirmPayment = handle(ordersApi.confirmPayment, async ({ user, input }) => {
  const order = await loadOwnOrder(user.id, input.id);
  if (!(await applyCheckoutCallback(order, input.razorpay_payment_id, input.razorpay_signature)))
    throw new NotSigned();
  return withGstin(await loadOrder(order.id));
});
