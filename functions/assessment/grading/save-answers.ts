import { gradingApi } from '#shared/assessment/grading/api';
import { handle } from '../../platform/http/handle';
import { stableJson, transact } from '../../platform/table';
import { getCurrentAttempt } from './grade';
import { recordLate } from './late';
import { isGraded } from './model';
import { withResponses } from './responses';
import { reviseAttempt } from './store';
import { sheetOf } from './views';

export const saveAnswers = handle(gradingApi.saveAnswers, async ({ user, input, now }) => {
  const attempt = await getCurrentAttempt(user.id, input.id);
  if (isGraded(attempt)) return sheetOf(await recordLate(attempt, input, now));
  const changed = withResponses(attempt, input, now);
  if (stableJson(changed.responses) !== stableJson(attempt.responses))
    await transact([reviseAttempt(changed)]);
  return sheetOf(changed);
});
