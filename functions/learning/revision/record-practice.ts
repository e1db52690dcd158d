import type { Outcome } from '#shared/assessment/grading/marking';
import { istDayNumber } from '#shared/time';
import { now } from '../../platform/runtime';
import type { Card } from './card';
import { recordOutcomes } from './history';
import { editPracticeCards } from './practice-cards';
import { findStreak, recordStudyDay } from './store';

/**
 * The writes that record practice answers, given at the time `at`, in the history, the deck and the streak. A wrong
 * answer makes a card, and any later answer counts as its review.
 */
export async function recordPracticeAnswers(
  userId: string,
  marked: { id: string; outcome: Outcome }[],
  at: number,
) {
  const answered = marked.filter(({ outcome }) => outcome !== 'left');
  const [history, { cards, writesFor }, streak, { scheduleReview }] = await Promise.all([
    recordOutcomes(userId, marked),
    editPracticeCards(
      userId,
      answered.map(({ id }) => id),
    ),
    findStreak(userId),
    import('./schedule'),
  ]);
  const today = istDayNumber(now());
  const reviewed = answered
    .filter(({ id, outcome }) => outcome === 'wrong' || cards.has(id))
    .map(({ id, outcome }): [string, Card] => [
      id,
      scheduleReview(cards.get(id), outcome === 'right', today),
    ]);
  const studyDay = answered.length > 0 ? recordStudyDay(userId, streak, istDayNumber(at), today) : [];
  return { writes: [...history.writes, ...writesFor(reviewed), ...studyDay], isFirst: history.isFirst };
}
