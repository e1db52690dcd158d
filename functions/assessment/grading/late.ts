import { transact } from '../../platform/table';
import type { AttemptRecord, GradedAttempt } from './model';
import { type Sent, withResponses } from './responses';
import { replaceAttempt } from './store';

const answerAt = ({ responses }: AttemptRecord, place: number) =>
  JSON.stringify(responses[place]?.answer ?? null);

/** Records the questions whose answers arrived after grading and did not count, for the result to show. */
export async function recordLate(
  attempt: GradedAttempt,
  { changes }: Sent,
  now: number,
): Promise<GradedAttempt> {
  const wished = withResponses(attempt, { changes }, now);
  const { late: known = [] } = attempt;
  const late = [...attempt.draw.keys()].filter(
    (place) => known.includes(place) || answerAt(wished, place) !== answerAt(attempt, place),
  );
  if (late.length === known.length) return attempt;
  await transact([replaceAttempt({ ...attempt, late })]);
  return { ...attempt, late };
}
