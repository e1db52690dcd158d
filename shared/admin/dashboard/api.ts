import * as z from 'zod';
import { cursor, emptyObject, pageOf, time } from '../../api/fields';
import { operations } from '../../api/operation';

const auditPart = z.object({
  text: z.string(),
  path: z
    .string()
    .optional()
    .describe('The staff page of what it names. Only an admin gets those outside Finance.'),
});

export type AuditPart = z.infer<typeof auditPart>;

export const dashboardApi = operations({
  listAudit: {
    summary: 'What staff did in one month (Indian time), newest first',
    method: 'GET',
    path: '/api/staff/audit',
    access: 'finance',
    input: z.object({
      month: z
        .string()
        .regex(/^\d{4}-(0[1-9]|1[0-2])$/, 'Use YYYY-MM')
        .optional()
        .describe('The current month if left out'),
      q: z
        .string()
        .trim()
        .max(200)
        .optional()
        .describe(
          'Words of the sentence, the quote or the reason, or part of an action, a subject or an actor id',
        ),
      cursor,
    }),
    output: pageOf(
      z.object({
        id: z.string(),
        at: time,
        actor: z.string(),
        actorName: z.string().optional().describe('Absent for a script, or an erased account'),
        action: z.string(),
        subject: z.string(),
        reason: z.string().optional(),
        sentence: z.array(auditPart).describe('Who did what to whom, with the names as they are now'),
        quote: z.string().optional().describe('The text of a comment that was kept or removed'),
      }),
    ),
  },
  listFailedTasks: {
    summary: 'Background tasks that have used up their attempts',
    method: 'GET',
    path: '/api/staff/tasks/failed',
    access: 'admin',
    input: z.object({ cursor }),
    output: pageOf(
      z.object({ id: z.string(), kind: z.string(), createdAt: time, lastError: z.string().optional() }),
    ),
  },
  retryTask: {
    summary: 'Queues a failed task again',
    method: 'POST',
    path: '/api/staff/tasks/{id}/retry',
    access: 'admin',
    input: z.object({ id: z.string().min(1).max(200) }),
    output: emptyObject,
  },
});
