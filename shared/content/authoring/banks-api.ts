import * as z from 'zod';
import { cursor, emptyObject, pageOf } from '../../api/fields';
import { operations } from '../../api/operation';
import { MAX_OPTIONS } from '../../assessment/grading/attempts';
import { LEVELS, QUESTION_KINDS } from '../../assessment/grading/marking';
import { bankId } from '../../assessment/grading/staff-api';
import { range, textFormat } from '../../assessment/questions/fields';
import { MAX_KEYS, MAX_LABEL_LENGTH, MAX_MARKS } from '../../assessment/questions/question';
import { contentId, fingerprint } from './edits';
import { batch, finding, uploadedFile } from './files-api';

const MARKS_RULE = `Write a number above 0 and up to ${MAX_MARKS}`;
const YEAR_RULE = 'Write a year such as 2024';

const label = z.string().trim().max(MAX_LABEL_LENGTH).optional();

const question = z.object({
  kind: z.enum(QUESTION_KINDS),
  text: z.string(),
  format: textFormat,
  options: z
    .array(z.object({ text: z.string(), correct: z.boolean() }))
    .max(MAX_OPTIONS)
    .optional(),
  range: z.array(z.number()).length(2).optional().describe('The least and the greatest right number'),
  alsoAccepted: z
    .array(
      z.union([
        z.object({
          options: z
            .array(
              z
                .int()
                .min(0)
                .max(MAX_OPTIONS - 1),
            )
            .max(MAX_OPTIONS),
        }),
        z.object({ range }),
      ]),
    )
    .max(MAX_KEYS - 1)
    .optional()
    .describe('Further answers, any one of which is right too. Options go by their places, from 0.'),
  marksToAll: z.boolean().optional().describe('Everyone gets its marks, and it needs no key'),
  solution: z.string().optional(),
  solutionFormat: textFormat,
  marks: z.number().min(0.01, MARKS_RULE).max(MAX_MARKS, MARKS_RULE).optional(),
  negativeMarks: z.number().min(0, MARKS_RULE).max(MAX_MARKS, MARKS_RULE).optional(),
  keepOrder: z.boolean().optional().describe('Its options are never shuffled'),
  section: label,
  subject: label,
  topic: label,
  difficulty: label,
  year: z.int(YEAR_RULE).min(1900, YEAR_RULE).max(2099, YEAR_RULE).optional(),
  level: z.literal(LEVELS).optional(),
  chapterId: contentId.optional(),
});

const stored = question.extend({
  id: z.string().describe('Stays while its text and its options read the same'),
  stamp: fingerprint,
});

const previewed = z.object({
  number: z.int().describe('Its place among all that were read, from 1'),
  file: z.string(),
  line: z.int(),
  name: z.string().optional().describe('What its file calls it'),
  question,
  findings: z.array(z.string()).describe('The warnings and problems on its line'),
});

export type PreviewedQuestion = z.infer<typeof previewed>;
export type EditedQuestion = z.infer<typeof question>;
export type BankQuestion = z.infer<typeof stored>;

export const studioBanksApi = operations({
  listQuestions: {
    summary: "A draft bank's questions, with their keys",
    method: 'GET',
    path: '/api/staff/studio/banks/{bankId}',
    access: 'author',
    input: z.object({ bankId, cursor }),
    output: pageOf(stored),
  },
  saveQuestion: {
    summary: 'Adds a question to a draft bank, or replaces one. Fails with `unreadable` or `edit_conflict`.',
    method: 'POST',
    path: '/api/staff/studio/banks/{bankId}/questions',
    access: 'author',
    input: z.object({ bankId, question, replaces: fingerprint.optional() }),
    output: emptyObject,
  },
  removeQuestion: {
    summary: 'Takes a question out of a draft bank',
    method: 'POST',
    path: '/api/staff/studio/banks/{bankId}/removals',
    access: 'author',
    input: z.object({ bankId, stamp: fingerprint }),
    output: emptyObject,
  },
  importQuestions: {
    summary:
      'Adds the questions of an uploaded file to a draft bank, updating those that it has. With any problem, nothing changes.',
    method: 'POST',
    path: '/api/staff/studio/banks/{bankId}/imports',
    access: 'author',
    input: uploadedFile.extend({
      bankId,
      dryRun: z.boolean(),
      replace: z.boolean().describe('Also removes the questions that the file lacks'),
      version: fingerprint.optional().describe("The dry run's, so that nothing unseen is overwritten"),
    }),
    output: z.object({
      version: fingerprint,
      added: z.int(),
      updated: z.int(),
      unchanged: z.int(),
      others: z.int().describe('In the bank and not in the file'),
      problems: z.array(finding),
      warnings: z.array(finding),
    }),
  },
  previewQuestions: {
    summary: 'The questions that the latest dry run of a batch read, each with its key and its warnings',
    method: 'GET',
    path: '/api/staff/studio/uploads/{batch}/questions',
    access: 'author',
    input: z.object({ batch, only: z.enum(['warnings']).optional(), cursor }),
    output: pageOf(previewed).extend({ total: z.int(), withWarnings: z.int() }),
  },
  addFigure: {
    summary: 'Makes an uploaded picture ready for use in questions',
    method: 'PUT',
    path: '/api/staff/studio/figures',
    access: 'author',
    input: uploadedFile,
    output: z.object({ url: z.string() }),
  },
});
