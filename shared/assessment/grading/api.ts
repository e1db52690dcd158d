import * as z from 'zod';
import { itemId, emptyObject, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { ITEM_KINDS } from '../../content/catalog/ids';
import { certificate, certificationId, retake } from '../certificates/fields';
import { GRADES } from '../certificates/grades';
import { answer, shownAnswer, shownQuestion } from '../questions/shown-fields';
import { analysis, notice, paperOutline, standing, testId, testOfAttempt } from '../tests/fields';
import { MAX_PAPER_QUESTIONS } from '../tests/limits';
import { ATTEMPT_KINDS } from './attempts';
import { LEVELS, MARKINGS, OUTCOMES } from './marking';

const level = z.lazy(() => z.literal(LEVELS));
const marking = z.lazy(() => z.enum(MARKINGS));
const shortId = z.string().min(1).max(40);
const quizId = itemId.meta({ examples: ['cs01_3_q'] });

export const attemptId = z
  .string()
  .regex(/^[a-z0-9-]{16,40}$/, 'Not an attempt id')
  .meta({ examples: ['0123456789abcdef01234567'] });

const ofAttempt = z.lazy(() => z.object({ id: attemptId }));

const question = z.lazy(() =>
  z.object({
    id: z.string().describe('Differs in every attempt, as the ids of the options do'),
    ...shownQuestion(),
    marks: z.number(),
    penalty: z.number().describe('The marks that a wrong answer loses'),
    number: z.int().optional().describe('Test only, as are the two below: its place in the paper, from 1'),
    section: z.string().optional(),
    partMarks: z.number().optional().describe('For each right option, if no wrong one is chosen'),
  }),
);

const response = z.lazy(() =>
  z.object({
    answer,
    review: z.boolean().describe('Marked for review'),
    spent: z
      .int()
      .min(0)
      .optional()
      .describe('Milliseconds that the question had been on screen, in all, at this change'),
    at: time
      .min(0)
      .describe(
        "When the student made the change, by the server's clock. The latest change to a question wins.",
      ),
  }),
);

const changes = z.lazy(() =>
  z.array(response.unwrap().extend({ questionId: shortId })).max(MAX_PAPER_QUESTIONS),
);

const course = z.lazy(() => z.object({ id: z.string(), name: z.string(), path: z.string() }));

const subject = z.lazy(() =>
  z.object({
    attemptId: z.string(),
    kind: z.enum(ATTEMPT_KINDS),
    title: z.string(),
    course,
    quiz: z.object({ id: z.string(), path: z.string(), level }).optional(),
    holder: z.string().optional().describe('The name for the certificate'),
    test: testOfAttempt.optional(),
    marking,
    startedAt: time,
  }),
);

const lateAnswers = z.lazy(() =>
  z
    .int()
    .optional()
    .describe(
      'How many answers arrived after it was graded or their section had ended, and so did not count',
    ),
);

const sheet = z.lazy(() =>
  z.object({
    status: z.enum(['open', 'submitted']),
    now: time.describe("The server's clock"),
    deadline: time,
    interruptions: z.int(),
    lateAnswers,
    responses: z.record(z.string(), response).describe('By question id. Empty once submitted.'),
    notices: z.array(notice).optional().describe('Test only, as are the two below: from staff, oldest first'),
    sectionEnds: z.array(time).optional().describe('When each timed section ends'),
    endsAtClose: z
      .boolean()
      .optional()
      .describe(
        'The deadline is the closing time, which staff may extend. The attempt is graded without a submission.',
      ),
  }),
);

const attempt = z.lazy(() =>
  subject.unwrap().extend({
    ...sheet.unwrap().shape,
    questions: z.array(question).describe('Empty once submitted'),
    sections: paperOutline.unwrap().shape.sections.optional().describe('Test only, while it is open'),
    calculator: z.boolean().optional().describe('Test only: whether it allows one'),
  }),
);

export const totals = z.lazy(() =>
  z.object({
    marks: z.number(),
    maxMarks: z.number(),
    percent: z.number().describe('0 for negative marks'),
    right: z.int(),
    wrong: z.int(),
    left: z.int(),
    submittedAt: time,
  }),
);

const reviewed = z.lazy(() =>
  question.unwrap().extend({
    answer,
    outcome: z.enum(OUTCOMES),
    awarded: z.number(),
    questionId: z
      .string()
      .optional()
      .describe("The library question's id, with which to report a mistake in it"),
    dropped: z.boolean().optional().describe('A regrade has taken it out of the marks and the total'),
    ...shownAnswer(),
    topic: z.string().optional().describe('Test only, as are the fields below'),
    isPartial: z.boolean().optional().describe('It earned part marks, and its outcome is `wrong`'),
    isUncounted: z.boolean().optional().describe('It is beyond the number that its section counts'),
    seconds: z.int().optional(),
    averageSeconds: z.int().optional().describe('Among the candidates who opened it'),
    rightPercent: z.number().optional().describe('Of all candidates'),
  }),
);

const weakChapter = z.lazy(() =>
  z.object({
    id: z.string(),
    name: z.string(),
    missed: z.int().describe('Its questions that were wrong or left'),
    item: z
      .object({ id: z.string(), kind: z.enum(ITEM_KINDS), name: z.string(), path: z.string() })
      .describe('Where the chapter starts: the item to link to and to bookmark'),
  }),
);

const result = z.lazy(() =>
  subject.unwrap().extend({
    ...totals.unwrap().shape,
    timeTaken: z.int().describe('Milliseconds'),
    endedBy: z.enum(['student', 'deadline', 'interruptions']),
    lateAnswers,
    isFirst: z.boolean().optional().describe("Quiz: it is the student's first at its level"),
    ranked: z.boolean().optional().describe('Quiz: this is the attempt that counts for the leaderboard'),
    review: z.array(reviewed).optional().describe('Quiz and test'),
    rank: standing.rank.optional().describe('Test: for practice, the rank that it would have had'),
    candidates: standing.candidates.optional(),
    percentile: standing.percentile.optional(),
    analysis: analysis.optional().describe('Test only'),
    grade: z.enum(GRADES).optional().describe('Certification only, as are the fields below'),
    passed: z.boolean().optional(),
    weakChapters: z.array(weakChapter).optional().describe('Weakest first'),
    certificate: certificate.optional(),
    retake: retake.optional().describe("The course's retake offer as it is now"),
  }),
);

const pendingResult = z.lazy(() =>
  subject.unwrap().extend({
    submittedAt: time,
    lateAnswers,
    resultsAt: time.describe('A test with a closing time shows no marks or keys until its results are out'),
  }),
);

const resultOrPending = z.lazy(() => z.union([result, pendingResult]));

const quiz = z.lazy(() =>
  z.object({
    id: z.string(),
    name: z.string(),
    path: z.string(),
    paid: z.boolean(),
    course,
    levels: z
      .array(
        z.object({
          level,
          questionCount: z.int(),
          minutes: z.int(),
          marking,
          firstResult: totals.unwrap().extend({ attemptId: z.string() }).optional(),
          openAttempt: z.object({ attemptId: z.string(), deadline: time }).optional(),
          willCount: z
            .boolean()
            .describe(
              'Whether the open attempt, or else the next, counts for the leaderboard: it is the first, and no key to its questions has been shown',
            ),
        }),
      )
      .describe('Those that have questions'),
  }),
);

const leaderboard = z.lazy(() =>
  z.object({
    level,
    rows: z.array(
      z.object({
        rank: z.int(),
        name: z.string(),
        marks: z.number(),
        percent: z.number(),
        submittedAt: time,
        mine: z.boolean(),
      }),
    ),
  }),
);

export type Answer = z.infer<typeof answer>;
export type AnswerChange = z.infer<typeof changes>[number];
export type AnswerSheet = z.infer<typeof sheet>;
export type Attempt = z.infer<typeof attempt>;
export type AttemptQuestion = z.infer<typeof question>;
export type AttemptResult = z.infer<typeof result>;
export type PendingResult = z.infer<typeof pendingResult>;
export type ReviewedQuestion = z.infer<typeof reviewed>;
export type QuizOverview = z.infer<typeof quiz>;
export type Leaderboard = z.infer<typeof leaderboard>;

export const gradingApi = operations({
  getQuiz: {
    summary: "A quiz's levels, each with the student's first result and open attempt. It needs no Fuel.",
    method: 'GET',
    path: '/api/quizzes/{id}',
    access: 'student',
    input: z.object({ id: quizId }),
    output: quiz,
  },
  getLeaderboards: {
    summary: 'The ten best first attempts at each level of a quiz',
    method: 'GET',
    path: '/api/quizzes/{id}/leaderboards',
    access: 'student',
    input: z.object({ id: quizId }),
    output: z.lazy(() => z.object({ leaderboards: z.array(leaderboard) })),
  },
  startAttempt: {
    summary:
      'Starts an attempt at `{quizId, level}`, `{certificationId, name}` or `{testId}`, or returns the open one. Fails with `fuel_required`, `invalid_name`, `name_locked`, `test_not_open`, `test_closed` or `already_attempted`.',
    method: 'POST',
    path: '/api/attempts',
    access: 'student',
    input: z.lazy(() =>
      z.object({
        quizId: quizId.optional(),
        level: level.default(1),
        certificationId: certificationId.optional(),
        testId: testId.optional(),
        name: z.string().max(300).optional().describe('May be left out once it is locked'),
      }),
    ),
    output: attempt,
  },
  listOpenAttempts: {
    summary: "The student's attempts that are running, without their questions",
    method: 'GET',
    path: '/api/attempts',
    access: 'student',
    input: emptyObject,
    output: z.lazy(() => z.object({ attempts: z.array(subject.unwrap().extend(sheet.unwrap().shape)) })),
  },
  getAttempt: {
    summary: 'An attempt with what has been saved of it',
    method: 'GET',
    path: '/api/attempts/{id}',
    access: 'student',
    input: ofAttempt,
    output: attempt,
  },
  saveAnswers: {
    summary:
      'Saves changes to some questions, and returns the whole sheet. Safe to repeat, in any order. Too late, it says `submitted`, and counts them in `lateAnswers`.',
    method: 'PUT',
    path: '/api/attempts/{id}/answers',
    access: 'student',
    input: ofAttempt.unwrap().extend({ changes }),
    output: sheet,
  },
  reportInterruption: {
    summary: "Records that the student left a certification's test. The third time submits it.",
    method: 'POST',
    path: '/api/attempts/{id}/interruptions',
    access: 'student',
    input: z.lazy(() =>
      ofAttempt.unwrap().extend({
        interruptionId: shortId.describe('Chosen by the browser. The same one counts once.'),
        changes: changes.default([]).describe('Those not saved yet'),
      }),
    ),
    output: sheet,
  },
  submitAttempt: {
    summary: 'Grades an attempt. Repeated, it returns the first result.',
    method: 'POST',
    path: '/api/attempts/{id}/submit',
    access: 'student',
    input: z.lazy(() =>
      ofAttempt.unwrap().extend({
        answers: z.record(shortId, answer).default({}).describe('By question id. They replace those saved.'),
        changes: changes
          .default([])
          .describe('Those not saved yet, which yield to later ones from another device'),
      }),
    ),
    output: resultOrPending,
  },
  getResult: {
    summary: "A submitted attempt's result. Fails with `not_submitted` while it is open.",
    method: 'GET',
    path: '/api/attempts/{id}/result',
    access: 'student',
    input: ofAttempt,
    output: resultOrPending,
  },
});
