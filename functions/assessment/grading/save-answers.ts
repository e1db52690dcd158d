import { gradingApi } from '#shared/assessment/grading/api';
import { handle } from '../../platform/http/handle';
import { stableJson, transact } from '../../platform/table';
import { getCurrentAttempt } from './grade';
import { recordLateAnswers } from './late';
import { isGraded } from './model';
import { applyResponses } from './responses';
import { updateAttempt } from './store';
import { answerSheetOf } from './views';

export const saveAnswers = handle(gradingApi.saveAnswers, async ({ user, input, now }) => {
  const attempt = await getCurrentAttempt(user.id, input.id);
  if (isGraded(attempt)) return answerSheetOf(await recordLateAnswers(attempt, input, now));
  const changed = applyResponses(attempt, input, now);
  if (stableJson(changed.responses) !== stableJson(attempt.responses))
    await transact([updateAttempt(changed)]);
  return answerSheetOf(changed);
});
