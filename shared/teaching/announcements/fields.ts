import * as z from 'zod';
import { userId } from '../../api/fields';
import { groupId, rosterQuery } from '../roster/fields';
import { MAX_SELECTED } from './rules';

export const audience = z.discriminatedUnion('kind', [
  rosterQuery.extend({ kind: z.literal('roster') }),
  z.object({ kind: z.literal('selection'), groupId, userIds: z.array(userId).min(1).max(MAX_SELECTED) }),
]);

export type Audience = z.infer<typeof audience>;
