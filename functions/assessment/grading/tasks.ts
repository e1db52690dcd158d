import { transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { enqueueGrading } from './create-attempt';
import { findCurrentAttempt } from './grade';

export const gradeAttempt = onTask('gradeAttempt', async ({ payload }) => {
  const attempt = await findCurrentAttempt(payload.userId, payload.attemptId);
  // It has been given extra time.
  if (attempt && !attempt.graded) await transact(enqueueGrading(attempt));
});
