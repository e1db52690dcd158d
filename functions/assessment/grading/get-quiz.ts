import { gradingApi } from '#shared/assessment/grading/api';
import { LEVELS } from '#shared/assessment/grading/marking';
import { findSeenKeys } from '../../learning/revision';
import { handle } from '../../platform/http/handle';
import { loadBank } from '../questions';
import { findCurrentAttempt } from './grade';
import { closingTime } from './model';
import { getPublishedQuiz } from './quiz';
import { selectedQuestions } from './selection';
import { findStandings, type QuizStanding } from './standing-store';
import { findAttempt } from './store';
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
  const bank = await loadBank(quiz.bank);
  const hasSeen = await findSeenKeys(user.id, bank);

  async function willCount({ level, questionCount }: (typeof quiz.levels)[number], standing?: QuizStanding) {
    const open = standing?.openAttempt && (await findAttempt(user.id, standing.openAttempt.attemptId));
    if (open?.kind === 'quiz') {
      const asked = selectedQuestions(open.draw, await loadBank(open.bank));
      return (
        !!open.ranked && !asked.some(open.bank === quiz.bank ? hasSeen : await findSeenKeys(user.id, asked))
      );
    }
    if (standing?.first) return false;
    const unseen = bank.filter((question) => quiz.mayAsk(question, level) && !hasSeen(question));
    return unseen.length >= questionCount;
  }

  const levels = quiz.levels.map(async (rules) => {
    const standing = standings[LEVELS.indexOf(rules.level)];
    const { first, openAttempt } = standing ?? {};
    return {
      ...rules,
      openAttempt,
      firstResult: first && { ...totalsOf(first), attemptId: first.attemptId },
      willCount: await willCount(rules, standing),
    };
  });
  return { ...quiz, levels: await Promise.all(levels) };
});
