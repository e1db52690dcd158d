import * as z from 'zod';
import { courseId, emptyObject, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { paperOutline, standing, testId } from './fields';
import { PHASES } from './schedule';
import { testSettings } from './settings';

export const listedTest = z.lazy(() =>
  paperOutline.unwrap().extend({
    id: z.string(),
    name: z.string(),
    path: z.string(),
    paid: z.boolean(),
    phase: z
      .enum(PHASES)
      .describe(
        '`closed` awaits its results. A test without `closesAt` stays `open`, and shows each result at once.',
      ),
    opensAt: time.optional(),
    closesAt: time.optional(),
    resultsAt: time.optional().describe('Ranking takes a few minutes more, if this is when the test closes'),
    candidates: z.int().optional().describe('Those ranked, once results are shown'),
  }),
);

const test = z.lazy(() =>
  listedTest.unwrap().extend({
    ...testSettings.unwrap().pick({
      pattern: true,
      marking: true,
      partMarks: true,
      ownMarks: true,
      tieBreaks: true,
      calculator: true,
      challengeHours: true,
    }).shape,
    course: z.object({ id: z.string(), name: z.string(), path: z.string() }),
    toppers: z.array(
      z.object({
        rank: z.int(),
        name: z.string().optional().describe('Only where the student has chosen to show it'),
        marks: z.number(),
      }),
    ),
  }),
);

const sitting = z.lazy(() =>
  z.object({
    attemptId: z.string(),
    status: z.enum(['open', 'submitted']).describe('An attempt whose time has run out is `submitted`'),
  }),
);

const preferences = z.lazy(() =>
  z.object({
    remind: z.boolean().describe('By notification and e-mail, shortly before it opens'),
    showName: z.boolean().describe('Among the toppers, which anyone can see'),
  }),
);

const entry = z.lazy(() =>
  preferences.unwrap().extend({
    now: time.describe("The server's clock"),
    extraMinutes: z.int(),
    counted: sitting.optional(),
    practice: sitting.optional().describe('The latest'),
  }),
);

const seriesEntry = z.lazy(() =>
  z.object({
    id: z.string(),
    attemptId: z.string().describe('The one that counts'),
    result: z
      .object({
        marks: z.number(),
        maxMarks: z.number(),
        ...standing,
        averageMarks: z.number(),
      })
      .optional()
      .describe('Present once the student has been told it'),
  }),
);

export type ListedTest = z.infer<typeof listedTest>;
export type TestOverview = z.infer<typeof test>;
export type TestEntry = z.infer<typeof entry>;

export const testsApi = operations({
  listTests: {
    summary: "A course's tests with their times, in display order",
    method: 'GET',
    path: '/api/public/courses/{courseId}/tests',
    access: 'public',
    input: z.object({ courseId }),
    output: z.lazy(() => z.object({ tests: z.array(listedTest) })),
  },
  listUpcomingTests: {
    summary: 'The next 8 scheduled tests of all courses, with those that are open now, by their opening time',
    method: 'GET',
    path: '/api/public/upcoming-tests',
    access: 'public',
    input: emptyObject,
    output: z.lazy(() =>
      z.object({ tests: z.array(listedTest.unwrap().extend({ courseName: z.string() })) }),
    ),
  },
  getTest: {
    summary: "A test's sections, rules, times and toppers",
    method: 'GET',
    path: '/api/public/tests/{id}',
    access: 'public',
    input: z.object({ id: testId }),
    output: test,
  },
  getEntry: {
    summary: "The student's sittings of a test, and their choices for it. It needs no Fuel.",
    method: 'GET',
    path: '/api/tests/{id}/entry',
    access: 'student',
    input: z.object({ id: testId }),
    output: entry,
  },
  setPreferences: {
    summary: 'Changes those choices. Asking for a reminder fails with `too_late` once they have been sent.',
    method: 'PUT',
    path: '/api/tests/{id}/entry',
    access: 'student',
    input: z.lazy(() => preferences.unwrap().partial().extend({ id: testId })),
    output: emptyObject,
  },
  getSeries: {
    summary: "The course's tests that the student has sat for a rank, each with its result",
    method: 'GET',
    path: '/api/tests',
    access: 'student',
    input: z.object({ courseId }),
    output: z.lazy(() => z.object({ now: time.describe("The server's clock"), tests: z.array(seriesEntry) })),
  },
});
