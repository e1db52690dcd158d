import { sumOf } from '#shared/commerce/money';

/**
 * A stretch of a student's Fuel that an order gave. Orders and gifts queue up one after another, and a gift is the
 * gap that it leaves between two periods.
 */
export interface FuelPeriod {
  orderId: string;
  from: number;
  until: number;
}

const unusedOf = ({ from, until }: FuelPeriod, at: number) => Math.max(0, until - Math.max(from, at));

export const unusedTime = (periods: FuelPeriod[], orderId: string, at: number) =>
  sumOf(periods, (period) => (period.orderId === orderId ? unusedOf(period, at) : 0));

/** Takes up to `length` of an order's unused time off its end. Whatever was queued behind that moves up. */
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
