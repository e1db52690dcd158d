export { type CoinPack, type FuelPlan, type Plan, planSize } from './model';
export { findPlan, findPriceList, listPlans, putPlans } from './store';
