import { MAX_NOTES_PER_LECTURE } from '#shared/learning/limits';
import { notebookApi } from '#shared/learning/notebook/api';
import { phrase } from '#shared/text/messages';
import { HOUR } from '#shared/time';
import { ApiError, NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { type RateLimit, consumeRateLimit } from '../../platform/rate-limits';
import { transact } from '../../platform/table';
import { getPublishedItem } from '../items';
import { findLectureNotes, putNote, removeNote } from './store';

const NOTE_RATE_LIMIT: RateLimit = { name: 'notes', max: 300, window: HOUR };

class TooManyNotes extends ApiError {
  constructor() {
    super(
      409,
      'too_many_notes',
      phrase('A lecture holds {count} notes. Delete one to make room.', { count: MAX_NOTES_PER_LECTURE }),
    );
  }
}

/** Needs no Fuel: the note is the student's own, and may have been written offline before Fuel expired. */
export const saveNote = handle(notebookApi.saveNote, async ({ user, input }) => {
  const [item, notes] = await Promise.all([
    getPublishedItem(input.lectureId),
    findLectureNotes(user.id, input.lectureId),
  ]);
  if (item.kind !== 'lecture') throw new NotFound('That lecture');
  if (notes.length >= MAX_NOTES_PER_LECTURE && !notes.some(({ id }) => id === input.id))
    throw new TooManyNotes();
  await transact([
    putNote(user.id, { ...input, seconds: Math.floor(input.seconds) }),
    consumeRateLimit(NOTE_RATE_LIMIT, user.id),
  ]);
  return {};
});

export const deleteNote = handle(notebookApi.deleteNote, async ({ user, input }) => {
  await transact([removeNote(user.id, input)]);
  return {};
});
