import * as z from 'zod';
import { cursor, emptyObject, pageOf } from '../../api/fields';
import { operations } from '../../api/operation';
import { bankId } from '../../assessment/grading/staff-api';
import { nearMatch, questionIds } from '../../assessment/library/fields';
import { MAX_BANK_QUESTIONS } from '../../assessment/library/limits';
import { editedQuestion as question, label, saveAs } from '../../assessment/questions/edited-question';
import { questionId } from '../../assessment/questions/fields';
import { fingerprint } from './edits';
import { batch, finding, uploadedFile } from './files-api';

const stored = question.extend({
  id: z.string().describe("The library question's permanent id"),
  stamp: fingerprint,
  examOnly: z.boolean().describe('A quiz does not ask it'),
  otherUses: z.int().describe('How many other quizzes, tests and certifications list it'),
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
    input: z.object({
      bankId,
      question,
      replaces: fingerprint.optional(),
      as: saveAs.optional().describe('By default a correction, unless the wording is largely different'),
    }),
    output: emptyObject,
  },
  addFromLibrary: {
    summary: 'Adds library questions to a draft bank, skipping those that it has',
    method: 'POST',
    path: '/api/staff/studio/banks/{bankId}/library-questions',
    access: 'author',
    input: z.object({ bankId, ids: questionIds, section: label.describe('Where in a test they go') }),
    output: z.object({ added: z.int() }),
  },
  updateFromLibrary: {
    summary: "Replaces a draft bank's copy of a question with the library's latest version",
    method: 'PUT',
    path: '/api/staff/studio/banks/{bankId}/library-questions/{id}',
    access: 'author',
    input: z.object({ bankId, id: questionId }),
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
      corrections: z
        .array(questionId)
        .max(MAX_BANK_QUESTIONS)
        .optional()
        .describe(
          'The ids of the `matches` to accept. By default the likely ones with `replace`, and else none.',
        ),
    }),
    output: z.object({
      version: fingerprint,
      added: z.int(),
      updated: z.int(),
      unchanged: z.int(),
      others: z.int().describe('In the bank and not in the file'),
      matches: z.array(nearMatch),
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
