import * as z from 'zod';
import { cursor } from '../../api/fields';
import { operations } from '../../api/operation';
import { deletionReason } from './api';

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
