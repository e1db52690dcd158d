import { type AnswerGroup, groupOf, sumsOfOne } from '#shared/assessment/grading/item-analysis';
import { findLatestGradedAttempts } from '../store';
import { loadRemarker } from './remark';
import { findRegrade } from './store';

/** How the latest attempts answered each question of a published assessment, by today's keys. */
export async function measureAssessment(bankId: string, isWanted: (id: string) => boolean = () => true) {
  // Read before the attempts, so that a finished regrade is never shown with marks from before it.
  const regrade = await findRegrade(bankId);
  const [remarker, attempts] = await Promise.all([
    loadRemarker(bankId, regrade?.dropped),
    findLatestGradedAttempts(bankId),
  ]);
  if (!remarker) return undefined;

  const answers = new Map<string, AnswerGroup[]>();
  let outdatedCount = 0;
  for (const attempt of attempts) {
    const { paper, changes } = await remarker.remark(attempt);
    if (changes) outdatedCount++;
    const rightCount = paper.filter(({ outcome }) => outcome === 'right').length;
    for (const { question, outcome, response } of paper.filter((slot) => isWanted(slot.question.id))) {
      const ability =
        paper.length > 1 ? (rightCount - Number(outcome === 'right')) / (paper.length - 1) : undefined;
      const groups = answers.get(question.id) ?? [];
      answers.set(question.id, groups);
      groups.push(groupOf(question, response?.answer ?? null, sumsOfOne({ time: response?.spent, ability })));
    }
  }
  return { answers, attemptCount: attempts.length, outdatedCount, regrade, published: remarker.published };
}
