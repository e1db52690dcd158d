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

export const putPlans = (plans: Plan[], guard?: Guard) =>
  update(KEY, { set: { type: 'plans', plans }, add: { revision: 1 } }, guard);
