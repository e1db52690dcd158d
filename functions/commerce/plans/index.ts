export { type CoinPack, type FuelPlan, type Plan, sizeOf } from './model';
export { findPlan, findPriceList, listPlans, putPlans } from './store';
