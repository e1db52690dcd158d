import { ordersApi } from '#shared/commerce/orders/api';
import { CHECKOUT_ENDINGS } from '#shared/commerce/orders/checkout';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { refreshOrder } from './fulfilment/refresh';
import { withGstin } from './model';
import { loadOrder, loadOwnOrder, saveOrderAndInvalidate } from './store';

/** Razorpay's state takes priority: a student may close the window after paying, or after a decline. */
export const reportCheckout = handle(ordersApi.reportCheckout, async ({ user, input }) => {
  const order = await refreshOrder(await loadOwnOrder(user.id, input.id));
  if (order.status !== 'created') return withGstin(order);
  await transact(saveOrderAndInvalidate(order, { status: 'failed', reason: CHECKOUT_ENDINGS[input.ending] }));
  return withGstin(await loadOrder(order.id));
});
