import { sumOf } from '#shared/sum';
import {
  getItem,
  type Guard,
  put,
  queryAll,
  queryPage,
  type ReadOptions,
  RETRY,
  unchanged,
  update,
} from '../../platform/table';

export interface Coupon {
  /** Capitals, digits, `-` and `_`. */
  code: string;
  /** 0 with `amount`. */
  percent: number;
  amount?: number;
  description: string;
  expiresAt: number;
  usesPerStudent: number;
  maxUses?: number;
  /** Absent if the coupon applies to all Fuel and coins. */
  planIds?: string[];
  /** Listed on the payment page. Other coupons must be typed in. */
  advertised?: boolean;
  revision?: number;
}

const ADVERTISED = 'COUPONS#advertised';
const MAX_COUNTED = 5000;

const usersOf = (code: string) => `COUPON_USERS#${code}`;
const key = (code: string) => ({ pk: 'COUPONS', sk: code });
const usesKey = (userId: string, code: string) => ({ pk: `USER#${userId}`, sk: `COUPON#${code}` });

export const findCoupon = (code: string, freshness?: ReadOptions) => getItem<Coupon>(key(code), freshness);

export const listAdvertisedCoupons = () => queryAll<Coupon>({ index: 'gsi1', pk: ADVERTISED });

export const listAllCoupons = () => queryAll<Coupon>({ pk: 'COUPONS', consistent: true });

export const countAllUses = async (code: string) =>
  sumOf(await queryAll<{ uses: number }>({ index: 'gsi1', pk: usersOf(code) }), ({ uses }) => uses);

export const findCoupons = (prefix?: string, cursor?: string) =>
  queryPage<Coupon>({ pk: 'COUPONS', prefix, consistent: true, limit: 25, cursor });

/** Counted from per-student records, since a counter is a hot item that only a coupon with a cap needs. */
export async function findCouponUsage(code: string) {
  const { items, cursor } = await queryPage<{ uses: number }>({
    index: 'gsi1',
    pk: usersOf(code),
    limit: MAX_COUNTED,
  });
  return {
    uses: items.reduce((sum, { uses }) => sum + uses, 0),
    students: items.length,
    isPartial: !!cursor,
  };
}

const itemOf = (coupon: Coupon) => ({
  ...key(coupon.code),
  type: 'coupon',
  ...coupon,
  ...(coupon.advertised && { gsi1pk: ADVERTISED, gsi1sk: coupon.code }),
});

export const putCoupon = (coupon: Coupon) => put(itemOf(coupon));

export const reviseCoupon = (coupon: Coupon, guard: Guard) => put(itemOf(coupon), guard);

export const countUses = async (userId: string, code: string) =>
  (await getItem<{ uses: number }>(usesKey(userId, code), { consistent: true }))?.uses ?? 0;

/** `counted` is the result of `countUses`: an optimistic lock, so two payments cannot share the last use. */
export const consumeCouponUse = (userId: string, code: string, counted: number) =>
  update(
    usesKey(userId, code),
    { set: { type: 'couponUses', uses: counted + 1, gsi1pk: usersOf(code), gsi1sk: userId } },
    { if: unchanged('uses', counted || undefined), orElse: RETRY },
  );
