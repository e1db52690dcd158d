import { ordersStaffApi } from '#shared/commerce/orders/staff-api';
import { findFuel } from '../../../platform/caller';
import { handle } from '../../../platform/http/handle';
import { toOrderViews } from '../fuel-periods';
import { findLatestOrders } from '../store';

export const getPurchases = handle(ordersStaffApi.getPurchases, async ({ input: { userId } }) => {
  const [orders, fuel] = await Promise.all([findLatestOrders(userId), findFuel(userId)]);
  return { orders: await toOrderViews(orders), fuel };
});
