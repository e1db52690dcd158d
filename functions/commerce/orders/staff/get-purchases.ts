import { ordersStaffApi } from '#shared/commerce/orders/staff-api';
import { findFuel } from '../../../platform/caller';
import { handle } from '../../../platform/http/handle';
import { withPlanName } from '../../plans';
import { findLatestOrders } from '../store';
import { toOrderViews } from '../views';

export const getPurchases = handle(ordersStaffApi.getPurchases, async ({ input: { userId } }) => {
  const [orders, fuel] = await Promise.all([findLatestOrders(userId), findFuel(userId)]);
  return { orders: await toOrderViews(orders), fuel: fuel && (await withPlanName(fuel)) };
});
