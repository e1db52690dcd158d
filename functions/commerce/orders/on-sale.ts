import { stableJson } from '../../platform/table';
import { findPlan } from '../plans';
import { findOffer, type Offer } from '../products';
import type { CoursesPlan, SoldPlan } from './model';

export function coursesPlanOf({
  id,
  name,
  price,
  includesGst,
  courseIds,
  validity,
  maxSeats,
}: Offer): CoursesPlan {
  return { kind: 'courses', id, name, price, includesGst, courseIds, validity, maxSeats };
}

/** The Fuel plan, coin pack, course or bundle with this id, if it was on sale at that time. */
export async function findOnSale(id: string, at: number) {
  const plan = await findPlan(id);
  const offer = plan ? undefined : await findOffer(id, at);
  return plan ?? (offer && !offer.notOnSaleBecause ? coursesPlanOf(offer) : undefined);
}

const GOODS = ['months', 'coins', 'validity', 'courseIds'] as const;

type Goods = Partial<Record<(typeof GOODS)[number], unknown>>;

/** Whether the plan gives what `shown` says, in each field that `shown` has. */
export const givesAsShown = (plan: SoldPlan, shown: Goods) =>
  GOODS.every(
    (field) =>
      shown[field] === undefined || stableJson([shown[field]]) === stableJson([(plan as Goods)[field]]),
  );
