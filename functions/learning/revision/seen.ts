import { findHistoryOf } from './history';
import { shortIdOf } from './questions';
import { listDecks } from './store';

type Asked = { id: string; marksToAll?: boolean };

/** Returns a check for whether practice, or any quiz's result, has shown the student the key of one of `questions`. */
export async function findSeenKeys(userId: string, questions: Asked[]) {
  const [decks, { outcomes }] = await Promise.all([listDecks(userId), findHistoryOf(userId, questions)]);
  const inQuizzes = new Set(
    decks.flatMap((deck) => [...Object.keys(deck.questions), ...(deck.formerIds ?? [])]),
  );
  return (question: Asked) =>
    !question.marksToAll && (inQuizzes.has(shortIdOf(question)) || outcomes.has(shortIdOf(question)));
}
