import * as z from 'zod';
import { emptyObject, time } from '../../api/fields';
import { operations } from '../../api/operation';

export const ENTITLEMENT_SOURCES = ['order', 'gift', 'import', 'seat'] as const;

export const accessEnd = time.describe('The first moment without access. For life, it is in the year 9999.');

const holding = z.object({
  productId: z.string(),
  name: z.string(),
  courseIds: z.array(z.string()),
  until: accessEnd,
  source: z.enum(ENTITLEMENT_SOURCES).describe('Of its latest entitlement'),
});

export type Holding = z.infer<typeof holding>;

export const entitlementsApi = operations({
  listHoldings: {
    summary:
      'The courses and bundles that the student holds or has held, the latest ending first. Fuel is in `/api/me`.',
    method: 'GET',
    path: '/api/me/products',
    access: 'student',
    input: emptyObject,
    output: z.object({ products: z.array(holding) }),
  },
  redeemCode: {
    summary:
      'Claims a seat by its code. The same student may send it again. Fails with `code_invalid`, `code_used`, `already_held` or `too_many_requests`.',
    method: 'POST',
    path: '/api/me/seats',
    access: 'student',
    input: z.object({ code: z.string().max(60) }),
    output: holding,
  },
});
