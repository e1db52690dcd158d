import * as z from 'zod';
import { emptyObject, offsetCursor, pageOf, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { questionId, textFormat } from '../questions/fields';
import { reason } from './api';
import { MAX_NOTE_LENGTH, REPORT_OUTCOMES } from './rules';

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
