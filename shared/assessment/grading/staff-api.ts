import * as z from 'zod';
import { cursor, emptyObject, pageOf, reason, time, userId } from '../../api/fields';
import { operations } from '../../api/operation';
import { GRADES } from '../certificates/grades';
import { attemptId, totals } from './api';
import { LEVELS } from './marking';

export const bankId = z
  .string()
  .regex(/^[a-z]{2}\d{2,3}(_\d{1,5}_q)?$/, 'Not the id of a quiz or a course')
  .describe("A quiz's id, or a course's for its certification")
  .meta({ examples: ['cs01_3_q'] });

const attempt = totals.extend({
  attemptId: z.string(),
  kind: z.enum(['quiz', 'certification']),
  title: z.string(),
  courseName: z.string(),
  level: z.literal(LEVELS).optional(),
  ranked: z.boolean().describe('Quiz: it is the one that counts for the leaderboard'),
  grade: z.enum(GRADES).optional().describe('Certification only. Voiding a pass withdraws its certificate.'),
  endedBy: z.enum(['student', 'deadline', 'interruptions']),
  interruptions: z.int(),
  voidedAt: time.optional(),
});

const questionStatistics = z.object({
  right: z.int(),
  wrong: z.int(),
  left: z.int(),
  commonestWrong: z
    .object({ answer: z.string().describe("An option's text, or a number"), count: z.int() })
    .optional(),
});

const regrade = z.object({
  status: z.enum(['running', 'done', 'failed']),
  startedAt: time,
  changed: z.int().describe('The attempts whose marks have changed'),
});

export type StaffAttempt = z.infer<typeof attempt>;
export type QuestionStatistics = z.infer<typeof questionStatistics>;
export type Regrade = z.infer<typeof regrade>;

export const gradingStaffApi = operations({
  listAttempts: {
    summary: "A student's submitted attempts, newest first",
    method: 'GET',
    path: '/api/staff/attempts/students/{userId}',
    access: 'support',
    input: z.object({ userId, cursor }),
    output: pageOf(attempt),
  },
  voidAttempt: {
    summary:
      "Takes back a submitted attempt. A certification can then be sat again at no cost, and a quiz's next attempt counts for the leaderboard in place of a voided first one. Fails with `not_submitted` while it is open.",
    method: 'POST',
    path: '/api/staff/attempts/students/{userId}/{attemptId}/void',
    access: 'admin',
    input: z.object({ userId, attemptId, reason }),
    output: emptyObject,
  },
  getStatistics: {
    summary: "How each question of a published bank was answered in the latest attempts, by today's key",
    method: 'GET',
    path: '/api/staff/attempts/banks/{bankId}/statistics',
    access: 'author',
    input: z.object({ bankId }),
    output: z.object({
      attemptCount: z.int(),
      questions: z.record(z.string(), questionStatistics).describe("By the question's id"),
      outdatedCount: z.int().describe('Those of these attempts whose marks a regrade would change'),
      regrade: regrade.optional().describe('The latest'),
    }),
  },
  startRegrade: {
    summary:
      "Marks all past attempts again by the published keys. A certification's result is never lowered.",
    method: 'POST',
    path: '/api/staff/attempts/banks/{bankId}/regrade',
    access: 'author',
    input: z.object({ bankId }),
    output: emptyObject,
  },
});
