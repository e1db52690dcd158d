import * as z from 'zod';
import { emptyObject, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { BADGE_COUNT } from './rules';

const badge = z.int().min(1).max(BADGE_COUNT);

const subscription = z.object({
  plan: z.string(),
  name: z.string(),
  running: z.boolean(),
  purchasedAt: time,
  expiresAt: time,
  daysLeft: z.int(),
  totalDays: z.int().describe('With the days that were left at a renewal'),
  badge,
  renewalOpen: z.boolean().describe('Whether Fuel can be bought now'),
});

export type Subscription = z.infer<typeof subscription>;

export const fuelApi = operations({
  getFuel: {
    summary: "The student's latest subscription, running or not",
    method: 'GET',
    path: '/api/fuel',
    access: 'student',
    input: emptyObject,
    output: z.object({ subscription: subscription.nullable() }),
  },
  setBadge: {
    summary: "Chooses the badge beside the student's comments. It needs running Fuel.",
    method: 'PUT',
    path: '/api/fuel/badge',
    access: 'student',
    input: z.object({ badge }),
    output: emptyObject,
  },
});
