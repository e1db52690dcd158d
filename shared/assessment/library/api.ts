import * as z from 'zod';
import { emptyObject, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { fingerprint } from '../../content/authoring/edits';
import { batch, finding, progress, uploadedFile } from '../../content/authoring/files-api';
import { bankId } from '../grading/staff-api';
import { editedQuestion, label, saveAs, tags, year } from '../questions/edited-question';
import { questionId } from '../questions/fields';
import { libraryFilter, nearMatch, questionIds } from './fields';
import { MAX_BANK_QUESTIONS, MAX_NEAR_MATCHES } from './limits';

const question = editedQuestion.omit({ level: true, section: true, chapterId: true });

const stored = question.extend({
  id: z.string(),
  version: z.int().describe('Counts changes to its text, key and solution, from 1'),
  stamp: fingerprint,
  examOnly: z.boolean().describe('No quiz, practice or card shows it'),
  inCertification: z.boolean().describe('It is exam-only for as long as this holds'),
  awaitsResults: z.boolean().describe("It is exam-only just because a test's results are not out"),
  useCount: z.int(),
});

const use = z.object({
  bankId: z.string(),
  kind: z.enum(['quiz', 'certification', 'test']),
  name: z.string(),
  courseName: z.string(),
  state: z
    .enum(['published', 'unpublished', 'different'])
    .describe(
      '`published`: students get this version. `unpublished`: the draft adds, changes or removes it. `different`: the course keeps another text, key or solution.',
    ),
});

const version = z.object({
  version: z.int(),
  at: time.optional().describe('Absent for a question that is older than the library'),
  author: z.string().optional(),
  question,
});

const counts = z.array(z.object({ name: z.string(), count: z.int() }));

const labels = z.object({
  total: z.int(),
  subjects: counts,
  topics: z.array(z.object({ name: z.string(), subject: z.string().optional(), count: z.int() })),
  years: counts,
  sources: counts,
  difficulties: counts,
  tags: counts,
});

const bulkEdit = z.object({
  set: z
    .object({
      subject: label,
      topic: label,
      source: label,
      difficulty: label,
      year: year.nullable(),
      examOnly: z.boolean(),
    })
    .partial()
    .default({})
    .describe('An empty text or a null year clears the field'),
  addTags: tags.default([]),
  removeTags: tags.default([]),
});

const importRequest = z.object({
  path: uploadedFile.shape.path,
  dryRun: z.boolean(),
  corrections: z
    .array(questionId)
    .max(MAX_NEAR_MATCHES)
    .default([])
    .describe('The ids of the `matches` to accept'),
});

const importReport = z.object({
  added: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  duplicates: z
    .int()
    .describe('Rows that repeat an earlier row, or an earlier version of a library question'),
  matches: z.array(nearMatch),
  problems: z.array(finding),
  warnings: z.array(finding),
});

export type LibraryQuestion = z.infer<typeof stored>;
export type LibraryLabels = z.infer<typeof labels>;
export type QuestionUse = z.infer<typeof use>;
export type QuestionHistory = z.infer<typeof version>[];
export type BulkEdit = z.infer<typeof bulkEdit>;
export type LibraryImportRequest = z.infer<typeof importRequest>;
export type LibraryImportReport = z.infer<typeof importReport>;

const ofQuestion = z.object({ id: questionId });

export const libraryApi = operations({
  listQuestions: {
    summary: "A page of the library's questions that pass the filters, with their keys",
    method: 'GET',
    path: '/api/staff/questions',
    access: 'author',
    input: libraryFilter.extend({
      order: z.enum(['oldest', 'newest']).default('oldest'),
      cursor: z
        .string()
        .regex(/^\d{1,6}$/, 'Not a cursor of this list')
        .optional(),
    }),
    output: z.object({ questions: z.array(stored), total: z.int(), cursor: z.string().optional() }),
  },
  selectQuestions: {
    summary: 'The ids of the questions that pass the filters: all of them, or a random sample',
    method: 'GET',
    path: '/api/staff/questions/ids',
    access: 'author',
    input: libraryFilter.extend({
      sample: z.coerce.number().int().min(1).max(MAX_BANK_QUESTIONS).optional(),
      forBank: bankId
        .optional()
        .describe(
          'Only those that may be added to this bank: not in it, not exam-only for a quiz, in no certification for a test, and in no quiz, test or open subject for a certification',
        ),
    }),
    output: z.object({ ids: z.array(z.string()), total: z.int() }),
  },
  listLabels: {
    summary: "The library's subjects, topics, years, sources, difficulties and tags, with their counts",
    method: 'GET',
    path: '/api/staff/questions/labels',
    access: 'author',
    input: emptyObject,
    output: labels,
  },
  getQuestion: {
    summary: 'A library question, and where it is used',
    method: 'GET',
    path: '/api/staff/questions/{id}',
    access: 'author',
    input: ofQuestion,
    output: z.object({ question: stored, uses: z.array(use) }),
  },
  getHistory: {
    summary: "A question's latest versions, newest first",
    method: 'GET',
    path: '/api/staff/questions/{id}/versions',
    access: 'author',
    input: ofQuestion,
    output: z.object({ versions: z.array(version) }),
  },
  saveQuestion: {
    summary:
      'Adds a question to the library, or corrects one. Fails with `unreadable`, `refused` or `edit_conflict`.',
    method: 'POST',
    path: '/api/staff/questions',
    access: 'author',
    input: z.object({
      question,
      examOnly: z.boolean().optional(),
      replaces: z.object({ id: questionId, stamp: fingerprint, as: saveAs }).optional(),
    }),
    output: ofQuestion.extend({
      changedDrafts: z.boolean().describe('Courses now have this correction to publish'),
    }),
  },
  editQuestions: {
    summary: 'Changes the labels of several questions, or whether they are exam-only',
    method: 'POST',
    path: '/api/staff/questions/edits',
    access: 'author',
    input: bulkEdit.extend({ ids: questionIds }),
    output: z.object({ changed: z.int() }),
  },
  deleteQuestions: {
    summary: 'Deletes questions from the library, except those that a quiz, a test or a certification lists',
    method: 'POST',
    path: '/api/staff/questions/deletions',
    access: 'author',
    input: z.object({ ids: questionIds }),
    output: z.object({ deleted: z.int(), inUse: z.int() }),
  },
  startImport: {
    summary:
      "Adds an uploaded file's questions to the library, in the background. With any problem, nothing changes.",
    method: 'POST',
    path: '/api/staff/questions/imports/{batch}',
    access: 'author',
    input: importRequest.extend({ batch }),
    output: emptyObject,
  },
  getImport: {
    summary: "A batch's latest import into the library",
    method: 'GET',
    path: '/api/staff/questions/imports/{batch}',
    access: 'author',
    input: z.object({ batch }),
    output: z.object({
      request: importRequest.omit({ corrections: true }),
      progress: progress.optional(),
      report: importReport.optional().describe('Present once it has ended'),
    }),
  },
});
