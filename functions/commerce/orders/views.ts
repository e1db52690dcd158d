import { endOf, grantIdOf, listEntitlements } from '../entitlements';
import { findFuelPeriods } from './fuel-periods/store';
import { type Order, withGstin } from './model';
import { isStaleTest } from './razorpay/payment';

/** Where the time that each of one student's orders bought stands now. */
async function findPeriods(orders: Order[]) {
  const buyerOf = (kind: string) =>
    orders.find(({ plan, validity }) => validity && plan.kind === kind)?.userId;
  const subscriber = buyerOf('fuel');
  const holder = buyerOf('courses');
  const [fuel, entitlements] = await Promise.all([
    subscriber ? findFuelPeriods(subscriber) : undefined,
    holder ? listEntitlements(holder) : [],
  ]);
  return (orderId: string) => [
    ...(fuel?.periods ?? []).filter((period) => period.orderId === orderId),
    ...entitlements
      .filter(({ id }) => id === grantIdOf('order', orderId))
      .map((each) => ({ ...each, until: endOf(each) })),
  ];
}

/** One student's orders for display. */
export async function toOrderViews(orders: Order[]) {
  const periodsOf = await findPeriods(orders);
  return orders.map((order) => {
    const { id, validity } = order;
    const own = periodsOf(id);
    const from = own[0]?.from ?? validity?.from ?? 0;
    return {
      ...withGstin(order),
      ...(order.status === 'parked' && isStaleTest(order) && { isVoid: true }),
      validity: validity && { from, until: from + validity.until - validity.from },
      expiresAt: validity && (own.at(-1)?.until ?? validity.until),
    };
  });
}

export const toOrderView = async (order: Order) => (await toOrderViews([order]))[0] ?? withGstin(order);
