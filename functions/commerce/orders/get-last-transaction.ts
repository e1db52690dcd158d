import { ordersApi } from '#shared/commerce/orders/api';
import { LAST_TRANSACTION_WINDOW } from '#shared/commerce/orders/checkout';
import { handle } from '../../platform/http/handle';
import { withGstin } from './model';
import { findLastOrder } from './store';

export const getLastTransaction = handle(ordersApi.getLastTransaction, async ({ user, now }) => {
  const order = await findLastOrder(user.id);
  const shown =
    order &&
    order.status !== 'created' &&
    order.quote.total > 0 &&
    now - order.updatedAt < LAST_TRANSACTION_WINDOW;
  return { order: shown ? withGstin(order) : null };
});
