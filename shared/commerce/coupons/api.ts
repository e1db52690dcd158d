import * as z from 'zod';
import { paise, planId, time } from '../../api/fields';
import { operations } from '../../api/operation';

export const appliedCoupon = z.lazy(() =>
  z.object({
    code: z.string(),
    percent: z.number().describe('0 with `amount`'),
    amount: paise.optional(),
    description: z.string(),
  }),
);

export type AppliedCoupon = z.infer<typeof appliedCoupon>;

export const couponsApi = operations({
  listCoupons: {
    summary: 'The advertised coupons that this student can still use, the largest discount first',
    method: 'GET',
    path: '/api/coupons',
    access: 'student',
    input: z.lazy(() =>
      z.object({ planId: planId.optional().describe('Only those that apply to this plan') }),
    ),
    output: z.lazy(() => z.object({ coupons: z.array(appliedCoupon.unwrap().extend({ expiresAt: time })) })),
  },
});
