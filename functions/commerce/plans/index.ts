export { type CoinPack, DEFAULT_PLANS, type FuelPlan, type Plan } from './model';
export { findPlan, findPriceList, listPlans, nameFuel, putPlans, withPlanName } from './store';
