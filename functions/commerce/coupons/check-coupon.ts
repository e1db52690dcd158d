import {
  COUPON_CODE,
  COUPON_EXPIRED,
  COUPON_INVALID,
  tidyCouponCode,
} from '#shared/commerce/orders/checkout';
import { HOUR } from '#shared/time';
import { ApiError } from '../../platform/errors';
import { type Limit, spendOnGuess } from '../../platform/limits';
import { now } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { countUses, type Coupon, findCoupon } from './store';

const GUESSES: Limit = { name: 'coupons', max: 10, window: HOUR };

class CouponInvalid extends ApiError {
  constructor() {
    super(400, 'coupon_invalid', COUPON_INVALID);
  }
}

export class CouponExpired extends ApiError {
  constructor() {
    super(400, 'coupon_expired', COUPON_EXPIRED);
  }
}

export const appliesTo = ({ planIds }: Coupon, planId: string) => !planIds || planIds.includes(planId);

export const isAvailable = async (coupon: Coupon, userId: string) =>
  coupon.expiresAt > now() && (await countUses(userId, coupon.code)) < coupon.usesPerStudent;

/** The coupon with this code, if the student may use it on this plan now. */
export async function checkCoupon(typed: string, userId: string, planId: string) {
  const code = tidyCouponCode(typed);
  if (!COUPON_CODE.test(code)) throw new CouponInvalid();
  await transact([spendOnGuess(GUESSES, userId, code)]);
  const coupon = await findCoupon(code);
  if (!coupon || !appliesTo(coupon, planId)) throw new CouponInvalid();
  if (!(await isAvailable(coupon, userId))) throw new CouponExpired();
  return coupon;
}
