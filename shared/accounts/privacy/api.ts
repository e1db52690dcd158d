import * as z from 'zod';
import { cursor, emptyObject } from '../../api/fields';
import { operations } from '../../api/operation';
import { typedCode } from '../auth/typed-code';
import { DELETION_REASONS, type DeletionReason, MAX_FEEDBACK_LENGTH } from './deletion';

export const deletionReason = z.enum(Object.keys(DELETION_REASONS) as DeletionReason[]);

export const privacyApi = operations({
  sendDeletionCode: {
    summary: 'Sends the code that confirms the deletion of an account with a number and no e-mail address',
    method: 'POST',
    path: '/api/privacy/deletion/code',
    access: 'student',
    input: emptyObject,
    output: z.lazy(() =>
      z.object({ sentTo: z.string().optional().describe('Absent if the account needs no code') }),
    ),
  },
  requestDeletion: {
    summary: 'Ends every login, and erases the account unless its owner logs in within 30 days',
    method: 'POST',
    path: '/api/privacy/deletion',
    access: 'student',
    input: z.lazy(() =>
      z.object({
        reason: deletionReason,
        feedback: z.string().trim().max(MAX_FEEDBACK_LENGTH).optional().describe('Needed for `other`'),
        code: typedCode.optional().describe('Needed if `sendDeletionCode` sends one'),
      }),
    ),
    output: z.object({ eraseAt: z.number() }),
  },
  exportData: {
    summary: 'A page of all that is held about the caller',
    method: 'GET',
    path: '/api/privacy/export',
    access: 'student',
    input: z.object({ cursor }),
    output: z.lazy(() =>
      z.object({
        records: z
          .record(z.string(), z.array(z.unknown()))
          .describe('By kind. Later pages add to the lists.'),
        cursor,
      }),
    ),
  },
});
