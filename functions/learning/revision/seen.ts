import { parseId } from '#shared/content/catalog/ids';
import type { AssessmentQuestion } from '../../assessment/questions';
import { shortIdOf } from './questions';
import { listDecks } from './store';

/**
 * Returns a check for whether any quiz result in this course has shown the student a question's answer key.
 */
export async function findSeenKeys(userId: string, quizId: string) {
  const decks = await listDecks(userId, parseId(quizId).courseId);
  const seen = new Set(decks.flatMap(({ questions }) => Object.keys(questions)));
  return (question: AssessmentQuestion) =>
    seen.size > 0 && !question.marksToAll && seen.has(shortIdOf(question));
}
