import * as z from 'zod';
import { MAX_OPTIONS } from '../assessment/attempts';
import { LEVELS, QUESTION_KINDS } from '../assessment/marking';
import { cursor, nothing, pageOf } from './fields';
import { bankId } from './grading-staff';
import { operations } from './operation';
import { contentId, stamp } from './studio-edits';
import { finding, uploaded } from './studio-files';

const question = z.object({
  kind: z.enum(QUESTION_KINDS),
  text: z.string(),
  options: z
    .array(z.object({ text: z.string(), correct: z.boolean() }))
    .max(MAX_OPTIONS)
    .optional(),
  range: z.array(z.number()).length(2).optional().describe('The least and the greatest right number'),
  solution: z.string().optional(),
  marks: z.literal([1, 2]).optional(),
  level: z.literal(LEVELS).optional(),
  chapterId: contentId.optional(),
});

const stored = question.extend({
  id: z.string().describe('Stays while its text and its options read the same'),
  stamp,
});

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
    input: z.object({ bankId, question, replaces: stamp.optional() }),
    output: nothing,
  },
  removeQuestion: {
    summary: 'Takes a question out of a draft bank',
    method: 'POST',
    path: '/api/staff/studio/banks/{bankId}/removals',
    access: 'author',
    input: z.object({ bankId, stamp }),
    output: nothing,
  },
  importQuestions: {
    summary:
      'Adds the questions of an uploaded file to a draft bank, updating those that it has. With any problem, nothing changes.',
    method: 'POST',
    path: '/api/staff/studio/banks/{bankId}/imports',
    access: 'author',
    input: uploaded.extend({
      bankId,
      dryRun: z.boolean(),
      replace: z.boolean().describe('Also removes the questions that the file lacks'),
      version: stamp.optional().describe("The dry run's, so that nothing unseen is overwritten"),
    }),
    output: z.object({
      version: stamp,
      added: z.int(),
      updated: z.int(),
      unchanged: z.int(),
      others: z.int().describe('In the bank and not in the file'),
      problems: z.array(finding),
      warnings: z.array(finding),
    }),
  },
  addFigure: {
    summary: 'Makes an uploaded picture ready for use in questions',
    method: 'PUT',
    path: '/api/staff/studio/figures',
    access: 'author',
    input: uploaded,
    output: z.object({ url: z.string() }),
  },
});
