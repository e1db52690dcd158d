import { gradingApi } from '#shared/assessment/grading/api';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { markSubmitted } from '../tests';
import { getCurrentAttempt, gradeAndSave } from './grade';
import { recordLateAnswers } from './late';
import { isCandidate, isGraded } from './model';
import { applyResponses } from './responses';
import { resultOf } from './result';

export const submitAttempt = handle(gradingApi.submitAttempt, async ({ user, input, now }) => {
  const attempt = await getCurrentAttempt(user.id, input.id);
  const submitted = isGraded(attempt)
    ? await recordLateAnswers(attempt, input, now)
    : await gradeAndSave(applyResponses(attempt, input, now), 'student');
  // Only staff's count relies on this. In one transaction with it, the attempt would cost twice as much to write.
  if (isCandidate(submitted) && submitted.graded.endedBy === 'student')
    await transact([markSubmitted(submitted.test.id, user.id)]);
  return resultOf(submitted);
});
