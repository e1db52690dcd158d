import type { Fuel, FuelTier } from '#shared/commerce/fuel/rules';
import { findFuel } from '../../../platform/caller';
import { now } from '../../../platform/runtime';
import { extendFuel, shortenFuel } from '../../fuel';
import { type Order, withGstin } from '../model';
import { isStaleTest } from '../razorpay/payment';
import { cutPeriods, unusedTime } from './periods';
import { findFuelPeriods, saveFuelPeriods } from './store';

/** Appends this order's days to the student's Fuel. `current` must be freshly read. */
export async function addFuel(
  { id, userId }: Order,
  current: Fuel | undefined,
  plan: FuelTier,
  days: number,
) {
  const read = await findFuelPeriods(userId);
  const { validity, writes } = extendFuel(userId, current, plan, days);
  const periods = [...read.periods, { orderId: id, ...validity }];
  return { validity, writes: [...writes, saveFuelPeriods(userId, read, periods)] };
}

/** Removes up to `length` of this order's unused time, never another purchase's or a gift's. */
export async function removeFuel({ id, userId }: Order, length: number) {
  const [read, current, at] = [await findFuelPeriods(userId), await findFuel(userId), now()];
  const { taken, writes } = shortenFuel(userId, current, Math.min(length, unusedTime(read.periods, id, at)));
  return {
    taken,
    writes: [...writes, saveFuelPeriods(userId, read, cutPeriods(read.periods, id, taken, at))],
  };
}

/** One student's orders for display, each with the current dates of its Fuel period. */
export async function toOrderViews(orders: Order[]) {
  const userId = orders.find(({ validity }) => validity)?.userId;
  const periods = userId ? (await findFuelPeriods(userId)).periods : [];
  return orders.map((order) => {
    const { id, validity } = order;
    const own = periods.filter(({ orderId }) => orderId === id);
    const from = own[0]?.from ?? validity?.from ?? 0;
    return {
      ...withGstin(order),
      ...(order.status === 'parked' && isStaleTest(order) && { isVoid: true }),
      validity: validity && { from, until: from + validity.until - validity.from },
      expiresAt: own.at(-1)?.until ?? validity?.until,
    };
  });
}

export const toOrderView = async (order: Order) => (await toOrderViews([order]))[0] ?? withGstin(order);
