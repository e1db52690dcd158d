import {
  COUPON_CODE,
  COUPON_EXPIRED,
  COUPON_INVALID,
  normalizeCouponCode,
} from '#shared/commerce/orders/checkout';
import { HOUR } from '#shared/time';
import { ApiError } from '../../platform/errors';
import { type RateLimit, consumeGuessLimit } from '../../platform/rate-limits';
import { now } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { couponCapOf, findPlace } from '../caps';
import { countUses, type Coupon, findCoupon } from './store';

const GUESS_LIMIT: RateLimit = { name: 'coupons', max: 10, window: HOUR };

class CouponInvalid extends ApiError {
  constructor() {
    super(400, 'coupon_invalid', COUPON_INVALID);
  }
}

class CouponExpired extends ApiError {
  constructor() {
    super(400, 'coupon_expired', COUPON_EXPIRED);
  }
}

/** A course has to be named, so that an old coupon for Fuel does not give away what is put on sale later. */
export const appliesToPlan = ({ planIds }: Coupon, { id, kind }: { id: string; kind?: string }) =>
  planIds ? planIds.includes(id) : kind === 'fuel' || kind === 'coins';

export const isUsableBy = async (coupon: Coupon, userId: string) =>
  coupon.expiresAt > now() &&
  (await countUses(userId, coupon.code)) < coupon.usesPerStudent &&
  !(coupon.maxUses && (await findPlace(userId, couponCapOf(coupon))).isFull);

/** The coupon with this code, if the student may use it on this plan now. */
export async function checkCoupon(typed: string, userId: string, plan: { id: string; kind: string }) {
  const code = normalizeCouponCode(typed);
  if (!COUPON_CODE.test(code)) throw new CouponInvalid();
  await transact([consumeGuessLimit(GUESS_LIMIT, userId, code)]);
  const coupon = await findCoupon(code);
  if (!coupon || !appliesToPlan(coupon, plan)) throw new CouponInvalid();
  if (!(await isUsableBy(coupon, userId))) throw new CouponExpired();
  return coupon;
}
