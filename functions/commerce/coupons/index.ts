export { appliesTo, checkCoupon, CouponExpired } from './check-coupon';
export { consumeUse, countUses, type Coupon, findCoupon, putCoupon } from './store';
