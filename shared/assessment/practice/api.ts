import * as z from 'zod';
import { emptyObject, requiredText, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { OUTCOMES } from '../grading/marking';
import { questionId } from '../questions/fields';
import { MAX_LABEL_LENGTH } from '../questions/question';
import { answer, shownAnswer, shownQuestion } from '../questions/shown-fields';
import { MAX_CHOSEN_TOPICS, MAX_SET_MINUTES, MAX_SET_QUESTIONS, SELECTIONS, SET_KEPT_DAYS } from './rules';

const labels = z.lazy(() => z.array(z.string().max(MAX_LABEL_LENGTH)).max(MAX_CHOSEN_TOPICS).default([]));
const year = z.lazy(() => z.int().min(1).max(2099).optional());

const filter = z.lazy(() =>
  z.object({
    subject: requiredText(MAX_LABEL_LENGTH),
    topics: labels.describe('None means all. An empty name stands for the questions without a topic.'),
    difficulties: labels,
    fromYear: year,
    toYear: year,
  }),
);

const ofSet = z.lazy(() => z.object({ id: z.uuid().describe('Chosen by the browser') }));

const spent = z.lazy(() =>
  z.int().min(0).optional().describe('Milliseconds that the question has been on screen'),
);

const changes = z.lazy(() =>
  z
    .array(
      z.object({
        questionId,
        answer,
        spent,
        at: time
          .min(0)
          .describe("When it was made, by the server's clock. The latest change to a question wins."),
      }),
    )
    .max(MAX_SET_QUESTIONS),
);

const question = z.lazy(() =>
  z.object({
    id: z.string().describe("The library question's"),
    ...shownQuestion(),
    topic: z.string().optional(),
    year: z.int().optional(),
    difficulty: z.string().optional(),
    bookmarked: z.boolean(),
    answer,
    spent,
    outcome: z
      .enum(OUTCOMES)
      .optional()
      .describe('Present once it is marked, as the key and the solution are'),
    ...shownAnswer(),
  }),
);

const set = z.lazy(() =>
  z.object({
    id: z.string(),
    subject: z.string(),
    now: time.describe("The server's clock"),
    startedAt: time,
    deadline: time.optional().describe('Only a timed set has one'),
    finishedAt: time.optional(),
    withdrawn: z.int().describe('How many of its questions have left practice since it was drawn'),
    questions: z.array(question),
  }),
);

const topic = z.lazy(() =>
  z.object({
    name: z.string().describe('Empty for the questions without a topic'),
    total: z.int(),
    right: z.int().describe("Each question counts once, by the student's latest answer"),
    wrong: z.int(),
    left: z.int().describe('Its solution was shown, and it has never been answered'),
    bookmarked: z.int(),
  }),
);

const openSubject = z.lazy(() => z.object({ name: z.string(), paid: z.boolean() }));

const subject = z.lazy(() =>
  openSubject.unwrap().extend({
    topics: z.array(topic).describe('Weakest first'),
    years: z.array(z.int()),
    difficulties: z.array(z.string()),
  }),
);

const overview = z.lazy(() =>
  z.object({
    subjects: z.array(subject),
    unfinished: z
      .object({
        id: z.string(),
        subject: z.string(),
        total: z.int(),
        answered: z.int(),
        isTimed: z.boolean(),
      })
      .optional()
      .describe('The latest set, if it can be continued'),
  }),
);

export type PracticeFilter = z.output<typeof filter>;
export type PracticeChange = z.infer<typeof changes>[number];
export type PracticeQuestion = z.infer<typeof question>;
export type PracticeSet = z.infer<typeof set>;
export type PracticeSubject = z.infer<typeof subject>;
export type PracticeTopic = z.infer<typeof topic>;
export type PracticeOverview = z.infer<typeof overview>;

export const practiceApi = operations({
  listSubjects: {
    summary: 'The subjects that are open for practice',
    method: 'GET',
    path: '/api/public/practice',
    access: 'public',
    input: emptyObject,
    output: z.lazy(() => z.object({ subjects: z.array(openSubject) })),
  },
  getOverview: {
    summary: "Each open subject, with the student's record in each of its topics. It needs no Fuel.",
    method: 'GET',
    path: '/api/practice',
    access: 'student',
    input: emptyObject,
    output: overview,
  },
  countMatches: {
    summary: 'How many questions pass a filter. `wrong` includes those that were skipped.',
    method: 'POST',
    path: '/api/practice/matches',
    access: 'student',
    input: filter,
    output: z.lazy(() => z.object({ all: z.int(), unseen: z.int(), wrong: z.int(), bookmarked: z.int() })),
  },
  startSet: {
    summary:
      'Draws a practice set. Repeated, it returns the same set. Fails with `fuel_required`, `no_match` or `too_many_requests`.',
    method: 'PUT',
    path: '/api/practice/sets/{id}',
    access: 'student',
    input: z.lazy(() =>
      ofSet.unwrap().extend({
        ...filter.unwrap().shape,
        selection: z.enum(SELECTIONS).default('all'),
        count: z.int().min(1).max(MAX_SET_QUESTIONS).default(10).describe('Fewer are drawn if fewer match'),
        minutes: z.int().min(1).max(MAX_SET_MINUTES).optional().describe('Makes it a timed set'),
      }),
    ),
    output: set,
  },
  getSet: {
    summary: `A practice set with its answers so far. It is kept for ${SET_KEPT_DAYS} days.`,
    method: 'GET',
    path: '/api/practice/sets/{id}',
    access: 'student',
    input: ofSet,
    output: set,
  },
  checkAnswer: {
    summary:
      'Marks one answer in an untimed set, and returns its solution. The first answer stands. Fails with `question_withdrawn`.',
    method: 'PUT',
    path: '/api/practice/sets/{id}/answers/{questionId}',
    access: 'student',
    input: z.lazy(() => ofSet.unwrap().extend({ questionId, answer, spent })),
    output: question,
  },
  saveAnswers: {
    summary:
      'Saves changes to a timed set. Safe to repeat, in any order. Once it has ended, nothing changes.',
    method: 'PUT',
    path: '/api/practice/sets/{id}/answers',
    access: 'student',
    input: ofSet.unwrap().extend({ changes }),
    output: z.lazy(() => z.object({ isFinished: z.boolean() })),
  },
  finishSet: {
    summary:
      'Ends a set. A timed one is marked whole; an untimed one drops the questions that were not reached.',
    method: 'PUT',
    path: '/api/practice/sets/{id}/finish',
    access: 'student',
    input: z.lazy(() =>
      ofSet.unwrap().extend({
        changes: changes.default([]).describe('Those of a timed set that are not saved yet'),
      }),
    ),
    output: set,
  },
  setBookmark: {
    summary: 'Bookmarks a practice question, or removes its bookmark',
    method: 'PUT',
    path: '/api/practice/bookmarks/{questionId}',
    access: 'student',
    input: z.lazy(() => z.object({ questionId, bookmarked: z.boolean() })),
    output: emptyObject,
  },
});
