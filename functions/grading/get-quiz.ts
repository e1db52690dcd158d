import { gradingApi } from '#shared/api/grading';
import { LEVELS } from '#shared/assessment/marking';
import { handle } from '../platform/http/handle';
import { findCurrentAttempt } from './grade';
import { closingTime } from './model';
import { getPublishedQuiz } from './quiz';
import { findStandings } from './standing-store';
import { totalsOf } from './views';

async function currentStandings(userId: string, id: string, now: number) {
  const levels = LEVELS.map((level) => ({ id, level }));
  const standings = await findStandings(userId, levels);
  const overdue = standings
    .flatMap((each) => each?.openAttempt ?? [])
    .filter((open) => now >= closingTime(open));
  for (const { attemptId } of overdue) await findCurrentAttempt(userId, attemptId);
  return overdue.length > 0 ? findStandings(userId, levels) : standings;
}

export const getQuiz = handle(gradingApi.getQuiz, async ({ user, input, now }) => {
  const [quiz, standings] = await Promise.all([
    getPublishedQuiz(input.id),
    currentStandings(user.id, input.id, now),
  ]);
  return {
    ...quiz,
    levels: quiz.levels.map((rules) => {
      const { first, openAttempt } = standings[LEVELS.indexOf(rules.level)] ?? {};
      return {
        ...rules,
        openAttempt,
        firstResult: first && { ...totalsOf(first), attemptId: first.attemptId },
      };
    }),
  };
});
