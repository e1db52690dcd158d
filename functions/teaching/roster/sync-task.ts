import { onTask } from '../../platform/tasks/run';
import { syncStudent } from './sync';

export const syncStudentTask = onTask('syncStudent', ({ payload: { userId, visit } }) =>
  syncStudent(userId, { visit }),
);
