import { parseId } from '#shared/content/catalog/ids';
import type { Question } from '../../assessment/questions';
import { shortIdOf } from './questions';
import { listDecks } from './store';

/** Tells whether a student has been shown a question's key, by the result of any quiz in this quiz's course. */
export async function findSeenKeys(userId: string, quizId: string) {
  const decks = await listDecks(userId, parseId(quizId).courseId);
  const seen = new Set(decks.flatMap(({ questions }) => Object.keys(questions)));
  return (question: Question) => seen.size > 0 && !question.marksToAll && seen.has(shortIdOf(question));
}
