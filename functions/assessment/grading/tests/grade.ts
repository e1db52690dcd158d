import { outcomeOfVerdict, scoreOfVerdicts } from '#shared/assessment/tests/verdicts';
import { markCompleted } from '../../../learning/items';
import { recordQuizAnswers } from '../../../learning/revision';
import { enqueue } from '../../../platform/tasks/store';
import type { GradingResult, TestAttempt } from '../model';
import { loadMarker, type TestPaper } from './marking';

/** The revision cards, streak and progress of a sitting. They give its marks away, so they wait for its result. */
export async function studyWrites(
  { userId, test, graded }: TestAttempt & { graded: GradingResult },
  { bank, paper, verdicts }: { bank: string; paper: TestPaper; verdicts: string },
) {
  const marked = paper.questions.map(({ question }, place) => ({
    question,
    outcome: outcomeOfVerdict(verdicts.charAt(place)),
  }));
  return [
    ...(await recordQuizAnswers(userId, { quizId: test.id, bank, paper: marked, at: graded.submittedAt })),
    markCompleted(userId, test.id),
  ];
}

/** An attempt that waits for a closing time needs no other write, so that a crowd's submissions share no key. */
export async function gradeTestAttempt(
  attempt: TestAttempt,
  ending: Pick<GradingResult, 'submittedAt' | 'endedBy'>,
) {
  const { paper, mark } = await loadMarker(attempt);
  const { verdicts } = await mark(attempt);
  const submitted = { ...attempt, graded: { ...scoreOfVerdicts(paper, verdicts), ...ending } };
  const { id: testId, mode } = attempt.test;
  if (attempt.timing.closesAt !== undefined || mode === 'preview') return { submitted, writes: [] };
  const writes = [
    ...(await studyWrites(submitted, { bank: attempt.bank, paper, verdicts })),
    ...(mode === 'counted' ? [enqueue('advanceTest', { testId, recount: 'added' })] : []),
  ];
  return { submitted, writes };
}
