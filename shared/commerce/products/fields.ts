import * as z from 'zod';
import { paise, time } from '../../api/fields';
import { MAX_VALIDITY } from './validity';

export const MAX_PRODUCTS = 500;
export const MAX_BUNDLE_COURSES = 100;
export const MAX_SEATS = 1_000_000;

export const price = paise.min(100, 'A price is ₹1 at least').max(50_000_000, 'A price is ₹5,00,000 at most');

export const includesGst = z
  .boolean()
  .optional()
  .describe('The price is what the student pays. Otherwise GST is added.');

export const date = time.min(0).max(Date.UTC(2100, 0));

export const validity = z.lazy(() =>
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('months'), months: z.int().min(1).max(MAX_VALIDITY.months) }),
    z.object({ kind: z.literal('days'), days: z.int().min(1).max(MAX_VALIDITY.days) }),
    z.object({ kind: z.literal('until'), until: date.describe('The first moment without access') }),
    z.object({ kind: z.literal('life') }),
  ]),
);
