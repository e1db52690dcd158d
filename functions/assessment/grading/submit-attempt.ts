import { gradingApi } from '#shared/assessment/grading/api';
import { handle } from '../../platform/http/handle';
import { getCurrentAttempt, gradeAndSave } from './grade';
import { recordLateAnswers } from './late';
import { isGraded } from './model';
import { applyResponses } from './responses';
import { resultOf } from './result';

export const submitAttempt = handle(gradingApi.submitAttempt, async ({ user, input, now }) => {
  const attempt = await getCurrentAttempt(user.id, input.id);
  if (isGraded(attempt)) return resultOf(await recordLateAnswers(attempt, input, now));
  return resultOf(await gradeAndSave(applyResponses(attempt, input, now), 'student'));
});
