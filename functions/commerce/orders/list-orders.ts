import { ordersApi } from '#shared/commerce/orders/api';
import { handle } from '../../platform/http/handle';
import { toOrderViews } from './fuel-periods';
import { findSettledOrders } from './store';

export const listOrders = handle(ordersApi.listOrders, async ({ user, input }) => {
  const { items, cursor } = await findSettledOrders(user.id, input.cursor);
  return { items: await toOrderViews(items), cursor };
});
