import * as z from 'zod';
import { emptyObject, offsetCursor, pageOf, requiredText, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { questionId } from '../questions/edited-question';
import { textFormat } from '../questions/fields';
import { testId } from '../tests/fields';
import { MAX_NOTE_LENGTH, MAX_REPORT_LENGTH, REPORT_OUTCOMES, REPORT_REASONS } from './rules';

const reason = z.enum(REPORT_REASONS).describe('What is wrong');

const group = z.object({
  questionId: z.string(),
  groupId: z
    .string()
    .describe('A question that is reported again after its reports were closed has a new one'),
  text: z.string(),
  format: textFormat,
  topic: z.string().optional(),
  isDeleted: z.boolean(),
  isChanged: z.boolean().describe('It has had a new version since its first report'),
  count: z.int(),
  reports: z
    .array(
      z.object({
        reason,
        text: z.string(),
        at: time,
        testName: z.string().optional().describe("Present for a challenge to a test's key"),
      }),
    )
    .describe('Up to 50 of them, newest first'),
});

export type ReportGroup = z.infer<typeof group>;

export const reportsApi = operations({
  reportMistake: {
    summary:
      'Reports a mistake in a question whose solution the student has been shown. While their report is open, a different one fails with `already_reported`.',
    method: 'PUT',
    path: '/api/question-reports/{questionId}',
    access: 'student',
    input: z.object({
      questionId,
      reason,
      text: requiredText(MAX_REPORT_LENGTH),
      path: z.string().max(500).optional().describe('The page that the notice of the outcome leads to'),
      testId: testId
        .optional()
        .describe(
          "Makes it a candidate's challenge to this test's key, which fails with `too_late` after its time",
        ),
    }),
    output: emptyObject,
  },
});

export const reportsStaffApi = operations({
  listReports: {
    summary: 'Open reports of mistakes, grouped by question, the most reported first',
    method: 'GET',
    path: '/api/staff/question-reports',
    access: 'author',
    input: z.object({ cursor: offsetCursor }),
    output: pageOf(group),
  },
  closeReports: {
    summary:
      "Closes a question's reports, and tells each student. Fails with `new_reports` if more have arrived than `count`.",
    method: 'PUT',
    path: '/api/staff/question-reports/{questionId}/outcome',
    access: 'author',
    input: z.object({
      questionId,
      groupId: z.uuid(),
      count: z.int().min(1).describe('As it was read'),
      outcome: z.enum(REPORT_OUTCOMES),
      note: z.string().trim().max(MAX_NOTE_LENGTH).optional().describe('For the students'),
    }),
    output: emptyObject,
  },
});
