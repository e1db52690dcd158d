import type { Outcome } from '#shared/assessment/grading/marking';
import { gradingStaffApi } from '#shared/assessment/grading/staff-api';
import { mistakesIn } from '#shared/assessment/questions/answering';
import { handle } from '../../../platform/http/handle';
import { findLatestGradedAttempts } from '../store';
import { countUnpublished } from './preview-regrade';
import { loadRemarker } from './remark';
import { findRegrade } from './store';

type Tally = Record<Outcome, number> & { mistakes: Map<string, number> };

function summarise({ mistakes, ...outcomes }: Tally) {
  const [top] = [...mistakes].toSorted(([, a], [, b]) => b - a);
  return { ...outcomes, commonestWrong: top && { answer: top[0], count: top[1] } };
}

export const getStatistics = handle(gradingStaffApi.getStatistics, async ({ input: { bankId } }) => {
  // Read before the attempts, so that a finished regrade is never shown with marks from before it.
  const regrade = await findRegrade(bankId);
  const [remarker, attempts] = await Promise.all([
    loadRemarker(bankId, regrade?.dropped),
    findLatestGradedAttempts(bankId),
  ]);
  if (!remarker) return { attemptCount: 0, questions: {}, outdatedCount: 0, unpublishedCount: 0 };

  const tallies = new Map<string, Tally>();
  let outdatedCount = 0;
  for (const attempt of attempts) {
    const { paper, changes } = await remarker.remark(attempt);
    if (changes) outdatedCount++;
    for (const { question, outcome, response } of paper) {
      const tally: Tally = tallies.get(question.id) ?? { right: 0, wrong: 0, left: 0, mistakes: new Map() };
      tallies.set(question.id, tally);
      tally[outcome]++;
      for (const mistake of outcome === 'wrong' ? mistakesIn(question, response?.answer) : [])
        tally.mistakes.set(mistake, (tally.mistakes.get(mistake) ?? 0) + 1);
    }
  }
  const questions = Object.fromEntries([...tallies].map(([id, tally]) => [id, summarise(tally)]));
  const unpublishedCount = await countUnpublished(bankId, remarker.published);
  return { attemptCount: attempts.length, questions, outdatedCount, unpublishedCount, regrade };
});
