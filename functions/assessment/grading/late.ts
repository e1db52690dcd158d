import { transact } from '../../platform/table';
import type { GradedAttempt } from './model';
import { answerAt, type SubmittedAnswers, applyResponses } from './responses';
import { replaceAttempt } from './store';

/** Records the questions whose answers arrived after grading and did not count, for the result to show. */
export async function recordLateAnswers(
  attempt: GradedAttempt,
  { changes }: SubmittedAnswers,
  now: number,
): Promise<GradedAttempt> {
  const wished = applyResponses(attempt, { changes }, now);
  const { late: known = [] } = attempt;
  const late = [...attempt.draw.keys()].filter(
    (place) => wished.late?.includes(place) || answerAt(wished, place) !== answerAt(attempt, place),
  );
  if (late.length === known.length) return attempt;
  await transact([replaceAttempt({ ...attempt, late })]);
  return { ...attempt, late };
}
