import { gradingApi } from '#shared/assessment/grading/api';
import { handle } from '../../platform/http/handle';
import { getCurrentAttempt, grade } from './grade';
import { recordLate } from './late';
import { isGraded } from './model';
import { withResponses } from './responses';
import { resultOf } from './result';

export const submitAttempt = handle(gradingApi.submitAttempt, async ({ user, input, now }) => {
  const attempt = await getCurrentAttempt(user.id, input.id);
  if (isGraded(attempt)) return resultOf(await recordLate(attempt, input, now));
  return resultOf(await grade(withResponses(attempt, input, now), 'student'));
});
