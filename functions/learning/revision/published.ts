import { parseId } from '#shared/content/catalog/ids';
import { findWithheldIds } from '../../assessment/questions';
import { assessmentOf, findCachedCourses, findInCourse } from '../../content/catalog';
import { questionsById, shortIdOf } from './questions';
import type { Deck } from './store';

/** Each deck with its quiz or test, chapter and course, without anything since unpublished or made exam-only. */
export async function resolvePublishedDecks(decks: Deck[]) {
  if (decks.length === 0) return [];
  const [courses, withheld] = await Promise.all([
    findCachedCourses(decks.map(({ quizId }) => parseId(quizId).courseId)),
    findWithheldIds(),
  ]);
  const hidden = new Set([...withheld].map((id) => shortIdOf({ id })));
  const found = await Promise.all(
    decks.map(async (deck, place) => {
      const placed = findInCourse(courses[place], deck.quizId, assessmentOf);
      if (!placed) return [];
      const { bank } = placed.source;
      const current = bank === deck.bank ? undefined : await questionsById(bank);
      const met = Object.entries(deck.questions).flatMap(([id, each]) =>
        (!current || current.has(id)) && !hidden.has(id) ? { id, ...each } : [],
      );
      return { ...placed, bank, met };
    }),
  );
  return found.flat();
}

export type PublishedDeck = Awaited<ReturnType<typeof resolvePublishedDecks>>[number];
