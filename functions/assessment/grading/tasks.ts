import { onTask } from '../../platform/tasks/run';
import { gradeAndSave } from './grade';
import { findAttempt } from './store';

export const gradeAttempt = onTask('gradeAttempt', async ({ payload }) => {
  const attempt = await findAttempt(payload.userId, payload.attemptId);
  if (attempt && !attempt.graded) await gradeAndSave(attempt, 'deadline');
});
