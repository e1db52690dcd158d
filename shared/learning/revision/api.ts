import * as z from 'zod';
import { courseId, emptyObject, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { answer, shownAnswer, shownQuestion } from '../../assessment/questions/shown-fields';
import { outsideFuel } from '../../content/catalog/fields';
import { CARDS_AT_A_TIME, MASTERED_AFTER_DAYS, MAX_BACKDATING_DAYS } from '../limits';

const cardId = z
  .string()
  .regex(/^(?:[a-z]{2}\d{2,3}_\d{1,5}_[qt]\d{0,4}-[0-9a-f]{12}|practice-[0-9a-f]{32})$/, 'Not a card id')
  .meta({ examples: ['cs01_3_q-0123456789ab'] });

const day = z.lazy(() => z.iso.date().describe('A day in India'));

const card = z.lazy(() =>
  z.object({
    id: z.string(),
    questionId: z.string().optional().describe("The library question's"),
    isFromPractice: z
      .boolean()
      .optional()
      .describe('Its course is then its subject, and its chapter its topic'),
    turn: z.int().describe('Counts its reviews'),
    paid: z.boolean(),
    outsideFuel,
    ...shownQuestion(),
    ...shownAnswer(),
    courseName: z.string(),
    chapter: z.object({ name: z.string(), path: z.string() }).describe('The chapter that teaches it'),
  }),
);

const standing = z.lazy(() =>
  z.object({
    today: day,
    due: z.int(),
    locked: z.int().describe('Due too, but from paid quizzes or subjects that the student cannot open'),
    cardCount: z.int(),
    nextDue: day.optional().describe('The next later day on which a card is due'),
    streak: z.int().describe('Days in a row with a review, a quiz or practice, up to today or yesterday'),
    studiedToday: z.boolean(),
  }),
);

export type RevisionCard = z.infer<typeof card>;
export type RevisionStanding = z.infer<typeof standing>;

export const revisionApi = operations({
  getStanding: {
    summary: "How many cards of the student's revision deck are due today, and their streak",
    method: 'GET',
    path: '/api/revision',
    access: 'student',
    input: emptyObject,
    output: standing,
  },
  getDueCards: {
    summary: `Up to ${CARDS_AT_A_TIME} of the cards that are due, with their keys. Review them and ask again for the rest.`,
    method: 'GET',
    path: '/api/revision/cards',
    access: 'student',
    input: emptyObject,
    output: z.lazy(() => standing.unwrap().extend({ cards: z.array(card) })),
  },
  reviewCard: {
    summary:
      'Marks an answer to a card and schedules it. Repeated, or before the card is due, it changes nothing.',
    method: 'PUT',
    path: '/api/revision/cards/{id}/reviews',
    access: 'student',
    input: z.lazy(() =>
      z.object({
        id: cardId,
        turn: z.int().min(1).describe("The card's own"),
        answer: answer.describe('As in an attempt. Null counts as forgotten.'),
        at: time
          .min(0)
          .optional()
          .describe(
            `When it was answered, if that was offline. It counts up to ${MAX_BACKDATING_DAYS} days back.`,
          ),
      }),
    ),
    output: z.object({ dueOn: day }),
  },
  getMastery: {
    summary:
      'For each chapter of a course, what has become of the practice questions that the student has met',
    method: 'GET',
    path: '/api/revision/mastery/{courseId}',
    access: 'student',
    input: z.object({ courseId }),
    output: z.lazy(() =>
      z.object({
        chapters: z.array(
          z.object({
            id: z.string(),
            met: z.int(),
            mastered: z
              .int()
              .describe(`Right and never wrong, or scheduled ${MASTERED_AFTER_DAYS} days or more ahead`),
            due: z.int(),
          }),
        ),
      }),
    ),
  },
});
