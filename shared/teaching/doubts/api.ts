import * as z from 'zod';
import { cursor, emptyObject, itemId, offsetCursor, pageOf } from '../../api/fields';
import { operations } from '../../api/operation';
import { questionId } from '../../assessment/questions/fields';
import {
  doubtId,
  doubtSummary,
  doubtText,
  doubtThread,
  courseOrPractice,
  messageDraft,
  place,
  publishedAnswer,
  quote,
} from './fields';
import { MAX_DOUBT_BYTES, MAX_QUESTIONS_AT_ONCE } from './rules';

const ofDoubt = z.object({ id: doubtId });

const courseIds = z.array(z.string());

export const doubtsApi = operations({
  getOffer: {
    summary: 'Where the caller can use doubts. Each list has course ids, and `practice`.',
    method: 'GET',
    path: '/api/doubts/offer',
    access: 'student',
    input: emptyObject,
    output: z.lazy(() =>
      z.object({
        askable: courseIds.describe('A teacher would receive their doubt'),
        answered: courseIds.describe('These have published answers'),
        taught: courseIds.describe('The caller answers doubts there'),
        hasAsked: z.boolean(),
      }),
    ),
  },
  ask: {
    summary:
      'Asks a doubt. Fails with `no_teacher`, `test_in_progress` or `too_many_requests`. A draft that is sent again after a change becomes a follow-up.',
    method: 'POST',
    path: '/api/doubts/mine',
    access: 'student',
    input: z.lazy(() =>
      messageDraft.unwrap().extend({
        place,
        quote: quote.optional().describe('The question as the student saw it. Only they are shown this.'),
      }),
    ),
    maxBodyBytes: MAX_DOUBT_BYTES,
    output: z.object({ id: z.string() }),
  },
  listMine: {
    summary: "The student's doubts, newest first",
    method: 'GET',
    path: '/api/doubts/mine',
    access: 'student',
    input: z.object({ cursor }),
    output: pageOf(doubtSummary),
  },
  getMine: {
    summary: 'One of them, with its messages. Fails with `test_in_progress` while the student sits a test.',
    method: 'GET',
    path: '/api/doubts/mine/{id}',
    access: 'student',
    input: ofDoubt,
    output: z.lazy(() => doubtThread.unwrap().extend({ quote: quote.optional(), isPublished: z.boolean() })),
  },
  followUp: {
    summary: 'Adds a message, and returns the doubt to its teachers',
    method: 'POST',
    path: '/api/doubts/mine/{id}/messages',
    access: 'student',
    input: z.lazy(() => messageDraft.unwrap().extend(ofDoubt.shape)),
    maxBodyBytes: MAX_DOUBT_BYTES,
    output: emptyObject,
  },
  markSolved: {
    summary: 'Closes the doubt as solved',
    method: 'PUT',
    path: '/api/doubts/mine/{id}/solved',
    access: 'student',
    input: ofDoubt,
    output: emptyObject,
  },
  deleteMine: {
    summary:
      "Deletes the doubt and its photos. An answer that was published stays, without the student's photos.",
    method: 'DELETE',
    path: '/api/doubts/mine/{id}',
    access: 'student',
    input: ofDoubt,
    output: emptyObject,
  },
  listAnswers: {
    summary: 'The published answers that the student may read at an item, or about some of its questions',
    method: 'POST',
    path: '/api/doubts/answers',
    access: 'student',
    input: z.lazy(() =>
      z.object({
        itemId: itemId.optional().describe('Absent for questions in practice'),
        questionIds: z.array(questionId).max(MAX_QUESTIONS_AT_ONCE).optional(),
        cursor: offsetCursor,
      }),
    ),
    output: pageOf(publishedAnswer),
  },
  findSimilar: {
    summary:
      'Up to five published answers of the course that resemble a doubt, of those that the student may read',
    method: 'POST',
    path: '/api/doubts/similar',
    access: 'student',
    input: z.lazy(() => z.object({ place, text: doubtText })),
    output: z.lazy(() => z.object({ answers: z.array(publishedAnswer) })),
  },
  openPhotos: {
    summary: "Sets the cookies for a published answer's photos",
    method: 'GET',
    path: '/api/doubts/answers/{courseId}/{id}/photos',
    access: 'student',
    input: z.lazy(() => ofDoubt.extend({ courseId: courseOrPractice })),
    output: emptyObject,
  },
});
