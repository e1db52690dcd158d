export { appliesToPlan, checkCoupon, CouponExpired } from './check-coupon';
export { consumeCouponUse, countUses, type Coupon, findCoupon, putCoupon } from './store';
