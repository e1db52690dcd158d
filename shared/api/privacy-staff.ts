import * as z from 'zod';
import { cursor } from './fields';
import { operations } from './operation';
import { deletionReason } from './privacy';

export const privacyStaffApi = operations({
  listDeletions: {
    summary: 'Accounts that await erasure, with their feedback, newest first',
    method: 'GET',
    path: '/api/staff/deletions',
    access: 'support',
    input: z.object({ cursor }),
    output: z.object({
      items: z.array(
        z.object({
          userId: z.string(),
          reason: deletionReason,
          feedback: z.string().optional(),
          eraseAt: z.number(),
        }),
      ),
      cursor,
    }),
  },
});
