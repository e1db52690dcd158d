import { retryIfChanged } from '../../platform/revisions';
import { getItem, put, queryAll } from '../../platform/table';
import type { Card } from './card';
import { hasStudied, type StudyRuns, addStudyDay } from './streak';

/** A quiz question that the student has seen. */
export interface SeenQuestion {
  /** Set once the student has answered it correctly. */
  known?: true;
  /** Created once the student has answered it wrongly. */
  card?: Card;
}

/**
 * One per student and quiz, so that grading adds any number of cards in one write. The bank bounds its size.
 */
export interface Deck {
  quizId: string;
  /** A version of the quiz's bank that has all of these questions. */
  bank: string;
  questions: Record<string, SeenQuestion>;
  /** Seen questions that have since left the quiz. Another quiz may ask them. */
  formerIds?: string[];
  revision?: number;
}

interface Streak {
  runs: StudyRuns;
  revision?: number;
}

const deckKey = (userId: string, quizId: string) => ({ pk: `USER#${userId}`, sk: `DECK#${quizId}` });
const streakKey = (userId: string) => ({ pk: `USER#${userId}`, sk: 'STREAK' });

export const findDeck = (userId: string, quizId: string) =>
  getItem<Deck>(deckKey(userId, quizId), { consistent: true });

export const listDecks = (userId: string, courseId?: string) =>
  queryAll<Deck>({
    pk: `USER#${userId}`,
    prefix: courseId ? `DECK#${courseId}_` : 'DECK#',
    consistent: true,
  });

export const replaceDeck = (userId: string, deck: Deck) =>
  put(
    { ...deck, ...deckKey(userId, deck.quizId), type: 'deck', revision: (deck.revision ?? 0) + 1 },
    retryIfChanged('revision', deck.revision),
  );

export const findStreak = async (userId: string): Promise<Streak> =>
  (await getItem<Streak>(streakKey(userId), { consistent: true })) ?? { runs: [] };

export function recordStudyDay(userId: string, { runs, revision }: Streak, day: number, today: number) {
  if (hasStudied(runs, day)) return [];
  const streak = { runs: addStudyDay(runs, day, today), revision: (revision ?? 0) + 1 };
  return [put({ ...streakKey(userId), type: 'streak', ...streak }, retryIfChanged('revision', revision))];
}
