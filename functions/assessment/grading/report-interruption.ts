import { gradingApi } from '#shared/assessment/grading/api';
import { MAX_INTERRUPTIONS } from '#shared/assessment/grading/attempts';
import { InvalidInput } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { getCurrentAttempt, grade } from './grade';
import { recordLate } from './late';
import { isGraded } from './model';
import { withResponses } from './responses';
import { reviseAttempt } from './store';
import { sheetOf } from './views';

export const reportInterruption = handle(gradingApi.reportInterruption, async ({ user, input, now }) => {
  const attempt = await getCurrentAttempt(user.id, input.id);
  if (attempt.kind === 'quiz') throw new InvalidInput('A quiz may be left freely.');
  if (isGraded(attempt)) return sheetOf(await recordLate(attempt, input, now));

  const interruptions = [...new Set([...attempt.interruptions, input.interruptionId])];
  const changed = { ...withResponses(attempt, input, now), interruptions };
  if (interruptions.length >= MAX_INTERRUPTIONS) return sheetOf(await grade(changed, 'interruptions'));
  await transact([reviseAttempt(changed)]);
  return sheetOf(changed);
});
