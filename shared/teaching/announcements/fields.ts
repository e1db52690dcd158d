import * as z from 'zod';
import { planId, userId } from '../../api/fields';
import { groupId, rosterQuery } from '../roster/fields';
import { MAX_SELECTED } from '../roster/rules';

export const announcementId = z.uuid('Not an announcement id').meta({
  examples: ['00000000-0000-4000-8000-000000000000'],
});

export const audience = z.discriminatedUnion('kind', [
  rosterQuery.extend({ kind: z.literal('roster') }),
  z.object({
    kind: z.literal('selection'),
    groupId,
    userIds: z.array(userId).min(1).max(MAX_SELECTED, `Select ${MAX_SELECTED} students at most`),
  }),
  z.object({ kind: z.literal('product'), productId: planId }).describe('Its current holders. For an admin.'),
]);

export type Audience = z.infer<typeof audience>;
