import type { Fuel } from '#shared/commerce/fuel/rules';
import { getItem, type Guard, type ReadOptions, update } from '../../platform/table';
import { DEFAULT_PLANS, type Plan } from './model';

interface PriceList {
  /** In display order. */
  plans: Plan[];
  revision: number;
}

const KEY = { pk: 'PLANS', sk: 'PLANS' };

export const findPriceList = async (freshness?: ReadOptions) =>
  (await getItem<PriceList>(KEY, freshness)) ?? { plans: DEFAULT_PLANS, revision: 0 };

export const listPlans = async () => (await findPriceList()).plans;

export const findPlan = async (id: string) => (await listPlans()).find((plan) => plan.id === id);

/** Fuel from before format 4 has only its plan's id. */
export function nameFuel(fuel: Fuel, plans: Plan[]) {
  const plan = [...plans, ...DEFAULT_PLANS].find(({ id }) => id === fuel.plan);
  return { ...fuel, name: fuel.name ?? plan?.name ?? fuel.plan };
}

export const withPlanName = async (fuel: Fuel) => nameFuel(fuel, fuel.name ? [] : await listPlans());

export const putPlans = (plans: Plan[], guard?: Guard) =>
  update(KEY, { set: { type: 'plans', plans }, add: { revision: 1 } }, guard);
