import * as z from 'zod';
import { cursor, emptyObject, pageOf, time, userId } from '../../api/fields';
import { operations } from '../../api/operation';
import { reason } from '../../api/staff-fields';
import { GRADES } from '../certificates/grades';
import { LIBRARY_PAGE_SIZE } from '../library/limits';
import { questionId, richText, textFormat } from '../questions/fields';
import { attemptId, totals } from './api';
import { ATTEMPT_KINDS, MAX_TEST_QUESTIONS } from './attempts';
import { LEVELS } from './marking';

export const bankId = z
  .string()
  .regex(/^[a-z]{2}\d{2,3}(_\d{1,5}_(q\d{0,4}|t\d{1,4}))?$/, 'Not the id of a quiz, a test or a course')
  .describe("A quiz's or a test's id, or a course's for its certification")
  .meta({ examples: ['cs01_3_q'] });

const attempt = totals.unwrap().extend({
  attemptId: z.string(),
  kind: z.enum(ATTEMPT_KINDS),
  title: z.string(),
  courseName: z.string(),
  level: z.literal(LEVELS).optional(),
  ranked: z.boolean().describe("It is the one that counts for a quiz's leaderboard or a test's ranks"),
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
    .object({
      answer: z
        .string()
        .describe("In the question's format: an option, a number, typed words, a pair or an order"),
      count: z.int(),
    })
    .optional(),
  seconds: z.int().optional().describe('The mean time taken to answer'),
  discrimination: z
    .number()
    .optional()
    .describe('From -1 to 1: how far those who get it right also get other questions right'),
  likelyKey: z
    .string()
    .optional()
    .describe('An answer that more students give than the key, and not the weaker ones'),
});

const regrade = z.object({
  status: z.enum(['running', 'done', 'failed']),
  startedAt: time,
  changed: z.int().describe('The attempts whose marks have changed'),
});

const regradeRequest = z.object({
  bankId,
  drop: z
    .array(questionId)
    .max(MAX_TEST_QUESTIONS)
    .optional()
    .describe(
      'Questions to take out of the marks and the totals. By default, those that the last regrade dropped.',
    ),
});

const unpublishedCount = z
  .int()
  .describe('Questions that the draft corrects or removes, which a regrade does not see yet');

const regradePreview = z.object({
  attemptCount: z.int(),
  isAll: z.boolean().describe('False if there are more attempts than these, the latest'),
  rise: z.int(),
  fall: z.int(),
  newPasses: z.int().describe('Certification only: the certificates that would be issued'),
  questions: z
    .array(
      z.object({
        id: z.string(),
        text: richText,
        format: textFormat,
        gains: z.int().describe('The attempts in which it would be awarded more'),
        losses: z.int(),
        isDropped: z.boolean(),
        isRemoved: z
          .boolean()
          .describe('The published bank lacks it, so it stays as it was marked unless dropped'),
        isIncomparable: z
          .boolean()
          .describe(
            'Its kind has changed so that old answers cannot be judged, and it stays as it was marked',
          ),
      }),
    )
    .describe('Those that would change, and those that need a decision'),
  drop: z.array(z.string()),
  unpublishedCount,
});

export type RegradePreview = z.infer<typeof regradePreview>;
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
      "Takes back a submitted attempt. A certification can then be sat again at no cost, and a quiz's next attempt counts for the leaderboard in place of a voided first one. A test's candidates are ranked again without it. Fails with `not_submitted` while it is open.",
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
      unpublishedCount,
      regrade: regrade.optional().describe('The latest'),
    }),
  },
  getQuestionStatistics: {
    summary:
      'How library questions were answered, in practice and in the latest attempts of the assessments that list them',
    method: 'POST',
    path: '/api/staff/attempts/question-statistics',
    access: 'author',
    input: z.object({ ids: z.array(questionId).min(1).max(LIBRARY_PAGE_SIZE) }),
    output: z.object({
      questions: z.record(z.string(), questionStatistics).describe('By id, for those that have been asked'),
    }),
  },
  previewRegrade: {
    summary: 'What a regrade would do. It changes nothing.',
    method: 'POST',
    path: '/api/staff/attempts/banks/{bankId}/regrade-preview',
    access: 'author',
    input: regradeRequest,
    output: regradePreview,
  },
  startRegrade: {
    summary:
      "Marks all past attempts again by the published keys, kinds and marks. A certification's result is never lowered. A test takes no `drop`, and is marked again by itself when a correction is published.",
    method: 'POST',
    path: '/api/staff/attempts/banks/{bankId}/regrade',
    access: 'author',
    input: regradeRequest,
    output: emptyObject,
  },
});
