import { ordersApi } from '#shared/commerce/orders/api';
import { handle } from '../../platform/http/handle';
import { findSettledOrders } from './store';
import { toOrderViews } from './views';

export const listOrders = handle(ordersApi.listOrders, async ({ user, input }) => {
  const { items, cursor } = await findSettledOrders(user.id, input.cursor);
  return { items: await toOrderViews(items), cursor };
});
