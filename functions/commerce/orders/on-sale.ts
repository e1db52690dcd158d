import { usesCoins } from '#shared/discovery/site/features';
import { findSavedBrand, findSwitches } from '../../platform/brand';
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

/** What a student may order now, in the academy's words. An order that is placed already outlives a switch. */
export async function findOrderable(id: string, at: number): Promise<SoldPlan | undefined> {
  const [plan, brand, switches] = await Promise.all([findOnSale(id, at), findSavedBrand(), findSwitches()]);
  if (!plan || (plan.kind === 'coins' && !usesCoins(switches))) return undefined;
  if (!brand) return plan;
  const { words } = brand;
  // The sample packs are named after their size: `100 coins`.
  const name = plan.kind === 'coins' ? plan.name.replace(/(?<=^[\d,]+ )coins$/, words.coins) : plan.name;
  return { ...plan, name, words };
}
