export { type CoinPack, DEFAULT_PLANS, type FuelPlan, type Plan, planSize } from './model';
export { findPlan, findPriceList, listPlans, nameFuel, putPlans, withPlanName } from './store';
