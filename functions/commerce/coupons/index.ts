export { appliesToPlan, checkCoupon } from './check-coupon';
export { consumeCouponUse, countUses, type Coupon, findCoupon, putCoupon } from './store';
export { removePlansFromCoupons } from './remove-plans';
