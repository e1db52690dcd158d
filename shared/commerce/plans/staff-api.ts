import * as z from 'zod';
import { cursor, emptyObject, pageOf, planId, time, requiredText } from '../../api/fields';
import { operations } from '../../api/operation';
import { reason, revision } from '../../api/staff-fields';
import { COUPON_CODE } from '../orders/checkout';
import { includesGst, MAX_SEATS, price } from '../products/fields';

const offer = {
  name: requiredText(40),
  id: planId,
  price,
  includesGst,
  popular: z.boolean().optional(),
};

const plan = z.discriminatedUnion('kind', [
  z.object({ ...offer, kind: z.literal('fuel'), months: z.int().min(1).max(36) }),
  z.object({
    ...offer,
    kind: z.literal('coins'),
    coins: z.int().min(1).max(1_000_000),
  }),
]);

const plans = z.object({
  plans: z
    .array(plan)
    .max(40)
    .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'A plan is listed twice'),
  revision,
});

const coupon = z.object({
  code: z.string().trim().toUpperCase().regex(COUPON_CODE, 'Use up to 30 letters, digits, - and _'),
  percent: z.number().min(0).max(100).multipleOf(0.01, 'Use at most 2 digits after the point').default(0),
  amount: price
    .optional()
    .describe('A flat discount in paise, in place of `percent`. It comes off the price as that is stated.'),
  description: requiredText(120),
  expiresAt: time.min(0).max(Date.UTC(2100, 0)),
  usesPerStudent: z.int().min(1).max(100),
  maxUses: z.int().min(1).max(MAX_SEATS).optional().describe('By all students together'),
  planIds: z
    .array(planId)
    .max(100)
    .optional()
    .describe('Plans and products. If absent, every Fuel plan and coin pack, and no course.'),
  advertised: z.boolean().optional(),
  revision,
});

const couponWithUses = coupon.extend({
  uses: z.int(),
  students: z.int(),
  isPartial: z.boolean().describe('It has more users than were counted'),
});

export type EditedPlan = z.infer<typeof plan>;
export type CouponWithUses = z.infer<typeof couponWithUses>;

export const sellingApi = operations({
  getPlans: {
    summary: 'All plans and coin packs, as they are now',
    method: 'GET',
    path: '/api/staff/selling/plans',
    access: 'admin',
    input: emptyObject,
    output: plans,
  },
  putPlans: {
    summary: 'Replaces the plans and coin packs. An order keeps the price that it was quoted.',
    method: 'PUT',
    path: '/api/staff/selling/plans',
    access: 'admin',
    input: plans,
    output: z.object({ revision }),
  },
  listCoupons: {
    summary: 'Every coupon, by code, with how often it has been used',
    method: 'GET',
    path: '/api/staff/selling/coupons',
    access: 'admin',
    input: z.object({
      q: z.string().trim().toUpperCase().max(30).optional().describe('The start of a code'),
      cursor,
    }),
    output: pageOf(couponWithUses),
  },
  putCoupon: {
    summary: 'Adds a coupon, with revision 0, or changes one. To end one, move its expiry.',
    method: 'PUT',
    path: '/api/staff/selling/coupons',
    access: 'admin',
    input: coupon,
    output: emptyObject,
  },
  extendEveryone: {
    summary: 'Adds days to all Fuel that is running now, as a task',
    method: 'PUT',
    path: '/api/staff/selling/extension',
    access: 'admin',
    input: z.object({
      giftId: z
        .uuid()
        .describe('Sent again with the same one, it gives nothing more; another amount is refused'),
      days: z.int().min(1).max(90),
      reason,
    }),
    output: emptyObject,
  },
});
