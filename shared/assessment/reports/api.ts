import * as z from 'zod';
import { emptyObject, requiredText } from '../../api/fields';
import { operations } from '../../api/operation';
import { questionId } from '../questions/fields';
import { testId } from '../tests/fields';
import { MAX_REPORT_LENGTH, REPORT_REASONS } from './rules';

export const reason = z.enum(REPORT_REASONS).describe('What is wrong');

export const reportsApi = operations({
  reportMistake: {
    summary:
      'Reports a mistake in a question whose solution the student has been shown. While their report is open, a different one fails with `already_reported`.',
    method: 'PUT',
    path: '/api/question-reports/{questionId}',
    access: 'student',
    input: z.lazy(() =>
      z.object({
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
    ),
    output: emptyObject,
  },
});
