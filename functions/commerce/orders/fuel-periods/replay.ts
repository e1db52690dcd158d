import { DAY } from '#shared/time';
import { findCapture } from '../fulfilment/store';
import type { Order } from '../model';
import { findReversalsOf } from '../reversals/store';
import { findEveryOrder } from '../store';
import { cutPeriods, type FuelPeriod } from './periods';

async function historyOf({ id, plan, validity, paymentId, paidAt = 0, returned }: Order) {
  if (plan.kind !== 'fuel' || !validity) return [];
  const [capture, reversals] = await Promise.all([
    paymentId ? findCapture(paymentId) : undefined,
    paymentId && returned ? findReversalsOf(paymentId) : [],
  ]);
  return [{ period: { orderId: id, ...validity }, grantedAt: capture?.grantedAt ?? paidAt, reversals }];
}

/** Format 1 stored no periods, so until a student has some they are rebuilt from the orders. */
export async function rebuildFuelPeriods(userId: string) {
  const grants = (await Promise.all((await findEveryOrder(userId)).map(historyOf))).flat();
  const changes = grants.flatMap(({ period, grantedAt, reversals }) => {
    // A reversal carries Razorpay's time, which can be before we recorded it. A renewal that starts at this
    // order's original end shows that the reversal had not been recorded yet.
    const renewal = grants.find((other) => other.period.from === period.until);
    const cuts = reversals.map(({ bookedAt = 0, takenBack }) => {
      const at = Math.max(bookedAt, (renewal?.grantedAt ?? grantedAt) + 1);
      const length = (takenBack?.taken ?? 0) * DAY;
      return { at, apply: (periods: FuelPeriod[]) => cutPeriods(periods, period.orderId, length, at) };
    });
    return [{ at: grantedAt, apply: (periods: FuelPeriod[]) => [...periods, period] }, ...cuts];
  });
  return changes
    .toSorted((a, b) => a.at - b.at)
    .reduce<FuelPeriod[]>((periods, { apply }) => apply(periods), []);
}
