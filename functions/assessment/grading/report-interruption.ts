import { gradingApi } from '#shared/assessment/grading/api';
import { MAX_INTERRUPTIONS } from '#shared/assessment/grading/attempts';
import { phrase } from '#shared/text/messages';
import { InvalidInput } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { getCurrentAttempt, gradeAndSave } from './grade';
import { recordLateAnswers } from './late';
import { isGraded } from './model';
import { applyResponses } from './responses';
import { updateAttempt } from './store';
import { answerSheetOf } from './views';

export const reportInterruption = handle(gradingApi.reportInterruption, async ({ user, input, now }) => {
  const attempt = await getCurrentAttempt(user.id, input.id);
  if (attempt.kind !== 'certification')
    throw new InvalidInput(phrase('A {kind} may be left freely.', { kind: attempt.kind }));
  if (isGraded(attempt)) return answerSheetOf(await recordLateAnswers(attempt, input, now));

  const interruptions = [...new Set([...attempt.interruptions, input.interruptionId])];
  const changed = { ...applyResponses(attempt, input, now), interruptions };
  if (interruptions.length >= MAX_INTERRUPTIONS)
    return answerSheetOf(await gradeAndSave(changed, 'interruptions'));
  await transact([updateAttempt(changed)]);
  return answerSheetOf(changed);
});
