import { transact } from '../../platform/table';
import type { AttemptRecord, GradedAttempt } from './model';
import { type SubmittedAnswers, applyResponses } from './responses';
import { replaceAttempt } from './store';

const answerAt = ({ responses }: AttemptRecord, place: number) =>
  JSON.stringify(responses[place]?.answer ?? null);

/** Records the questions whose answers arrived after grading and did not count, for the result to show. */
export async function recordLateAnswers(
  attempt: GradedAttempt,
  { changes }: SubmittedAnswers,
  now: number,
): Promise<GradedAttempt> {
  const wished = applyResponses(attempt, { changes }, now);
  const { late: known = [] } = attempt;
  const late = [...attempt.draw.keys()].filter(
    (place) => known.includes(place) || answerAt(wished, place) !== answerAt(attempt, place),
  );
  if (late.length === known.length) return attempt;
  await transact([replaceAttempt({ ...attempt, late })]);
  return { ...attempt, late };
}
