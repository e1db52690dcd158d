import type { Fuel } from '#shared/commerce/fuel/rules';
import { findFuel } from '../../../platform/caller';
import { now } from '../../../platform/runtime';
import { extendFuel, shortenFuel } from '../../fuel';
import type { FuelPlan } from '../../plans';
import type { Order } from '../model';
import { cutPeriods, unusedTime } from './periods';
import { findFuelPeriods, saveFuelPeriods } from './store';

/** Appends this order's days to the student's Fuel. `current` must be freshly read. */
export async function addFuel(
  { id, userId }: Order,
  current: Fuel | undefined,
  plan: FuelPlan,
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
