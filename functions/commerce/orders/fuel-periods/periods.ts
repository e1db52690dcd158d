import { sumOf } from '#shared/sum';

/**
 * The span of a student's Fuel that one order paid for. Orders and gifts run consecutively; a gift is not
 * recorded, and shows as a gap between two periods.
 */
export interface FuelPeriod {
  orderId: string;
  from: number;
  until: number;
}

const unusedOf = ({ from, until }: FuelPeriod, at: number) => Math.max(0, until - Math.max(from, at));

export const unusedTime = (periods: FuelPeriod[], orderId: string, at: number) =>
  sumOf(periods, (period) => (period.orderId === orderId ? unusedOf(period, at) : 0));

/** Cuts up to `length` of unused time off the end of an order's period. Later periods move earlier. */
export function cutPeriods(periods: FuelPeriod[], orderId: string, length: number, at: number) {
  let left = length;
  const cuts = periods
    .toReversed()
    .map((period) => {
      const cut = period.orderId === orderId ? Math.min(left, unusedOf(period, at)) : 0;
      left -= cut;
      return cut;
    })
    .toReversed();
  let shift = 0;
  return periods.map((period, place) => {
    const from = period.from - shift;
    shift += cuts[place] ?? 0;
    return { ...period, from, until: period.until - shift };
  });
}
