import { gradeOf, isPass } from '#shared/assessment/certificates/grades';
import { partsFor, type Score } from '#shared/assessment/grading/marking';
import { gradingStaffApi } from '#shared/assessment/grading/staff-api';
import { parseId } from '#shared/content/catalog/ids';
import { bankVersionOf, findWorkspace } from '../../../content/catalog';
import { handle } from '../../../platform/http/handle';
import { type AssessmentQuestion, loadBank, questionFingerprint } from '../../questions';
import { loadMarkedPaper } from '../grade';
import { sampleGradedAttempts } from '../store';
import { planRegrade } from './start-regrade';

/** Enough to explain a regrade, and few enough for one reply. */
const MAX_LISTED_QUESTIONS = 200;

/** How many of the published questions the draft has corrected or removed. A regrade would not see that yet. */
export async function countUnpublished(bankId: string, published: AssessmentQuestion[]) {
  const { draft } = await findWorkspace(parseId(bankId).courseId);
  const version = draft && bankVersionOf(draft, bankId);
  if (!version) return 0;
  const drafted = new Set((await loadBank(version)).map(questionFingerprint));
  return published.filter((question) => !drafted.has(questionFingerprint(question))).length;
}

const passes = ({ parts, maxParts }: Score) => isPass(gradeOf(parts, maxParts));

export const previewRegrade = handle(gradingStaffApi.previewRegrade, async ({ input }) => {
  const [{ published, dropped, incomparable, remark }, { attempts, isAll }] = await Promise.all([
    planRegrade(input),
    sampleGradedAttempts(input.bankId),
  ]);
  const listed = new Set(published.map(({ id }) => id));
  const effect = { rise: 0, fall: 0, newPasses: 0 };
  const asked = new Map<string, AssessmentQuestion & { gains: number; losses: number }>();
  for (const attempt of attempts) {
    const before = await loadMarkedPaper(attempt);
    const { paper, score, applies, changes, trend } = await remark(attempt);
    if (changes) effect[trend < 0 ? 'fall' : 'rise']++;
    if (attempt.kind === 'certification' && passes(score) && !passes(attempt.graded)) effect.newPasses++;
    const awarded = ({ question, outcome }: (typeof paper)[number]) =>
      partsFor(attempt.marking, question)[outcome];
    for (const [at, slot] of paper.entries()) {
      const counted = asked.get(slot.question.id) ?? { ...slot.question, gains: 0, losses: 0 };
      asked.set(counted.id, counted);
      const gain = applies ? awarded(slot) - awarded(before[at] ?? slot) : 0;
      if (gain !== 0) counted[gain > 0 ? 'gains' : 'losses']++;
    }
  }
  const questions = [...asked.values()]
    .map((each) => ({
      ...each,
      isDropped: each.id in dropped,
      isRemoved: !listed.has(each.id),
      isIncomparable: incomparable.has(each.id),
    }))
    .filter(
      (each) => each.gains + each.losses > 0 || each.isDropped || each.isRemoved || each.isIncomparable,
    );
  return {
    attemptCount: attempts.length,
    isAll,
    ...effect,
    questions: questions
      .toSorted((a, b) => b.gains + b.losses - a.gains - a.losses)
      .slice(0, MAX_LISTED_QUESTIONS),
    drop: Object.keys(dropped),
    unpublishedCount: await countUnpublished(input.bankId, published),
  };
});
