import * as z from 'zod';
import { emptyObject, offsetCursor, pageOf, requiredText, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { gradingApi } from '../grading/api';
import { listedTest } from './api';
import { distribution, notice, testId } from './fields';
import { MAX_NOTICE_LENGTH } from './limits';
import { scheduledTime } from './settings';

const ofTest = z.object({ id: testId });

const progress = listedTest
  .unwrap()
  .omit({ candidates: true })
  .extend({
    now: time.describe("The server's clock"),
    started: z.int(),
    submitted: z.int().describe('By the candidates themselves'),
    writing: z.int().describe('The rest have run out of time'),
    notices: z.array(notice),
    isRanking: z.boolean(),
    ranking: z
      .object({
        id: z.string(),
        at: time,
        candidates: z.int(),
        averageMarks: z.number(),
        topMarks: z.number(),
        distribution,
      })
      .optional()
      .describe('The latest, which students see only from `resultsAt`'),
  });

const result = z.object({
  userId: z.string(),
  attemptId: z.string(),
  name: z.string(),
  rank: z.int(),
  percentile: z.number(),
  marks: z.number(),
  right: z.int(),
  wrong: z.int(),
  left: z.int(),
  seconds: z.int(),
});

const ofResults = ofTest.extend({
  rankingId: z
    .string()
    .max(40)
    .optional()
    .describe('Fails with `ranked_again` if it is no longer the latest'),
  cursor: offsetCursor,
});

export type TestProgress = z.infer<typeof progress>;
export type CandidateResult = z.infer<typeof result>;

export const testsStaffApi = operations({
  previewTest: {
    summary: "Starts an attempt at a test's draft. It counts for nothing, and its result is shown at once.",
    method: 'POST',
    path: '/api/staff/tests/{id}/previews',
    access: 'author',
    input: ofTest,
    output: gradingApi.startAttempt.output,
  },
  getProgress: {
    summary: 'How many have started and submitted a published test, and how its ranking stands',
    method: 'GET',
    path: '/api/staff/tests/{id}',
    access: 'author',
    input: ofTest,
    output: progress,
  },
  extendWindow: {
    summary:
      'Closes a test later, also for those who are writing. Fails with `refused` if its results are out or the time is not later, or over 7 days later.',
    method: 'PUT',
    path: '/api/staff/tests/{id}/closing',
    access: 'author',
    input: ofTest.extend({ closesAt: scheduledTime }),
    output: emptyObject,
  },
  postNotice: {
    summary: 'Shows a notice to those who are writing, within a minute, and to those who start later',
    method: 'PUT',
    path: '/api/staff/tests/{id}/notices/{noticeId}',
    access: 'author',
    input: ofTest.extend({
      noticeId: z.uuid().describe('Chosen by the browser. The same one is posted once.'),
      text: requiredText(MAX_NOTICE_LENGTH),
    }),
    output: emptyObject,
  },
  removeNotice: {
    summary: 'Takes a notice down',
    method: 'DELETE',
    path: '/api/staff/tests/{id}/notices/{noticeId}',
    access: 'author',
    input: ofTest.extend({ noticeId: z.uuid() }),
    output: emptyObject,
  },
  listResults: {
    summary: 'The candidates in the order of their ranks',
    method: 'GET',
    path: '/api/staff/tests/{id}/results',
    access: 'author',
    input: ofResults,
    output: pageOf(result),
  },
  exportResults: {
    summary:
      'The same as CSV, with the marks of each section and question. Join the pages: only the first has the header. Contacts are included for those with the support role.',
    method: 'POST',
    path: '/api/staff/tests/{id}/results/export',
    access: 'author',
    input: ofResults,
    output: z.object({ csv: z.string(), cursor: z.string().optional().describe('Absent on the last page') }),
  },
});
