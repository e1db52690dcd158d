import { now } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { dropHold, findHold } from './store';

export const releaseHold = onTask('releaseHold', async ({ payload: { userId, cap } }) => {
  const hold = await findHold(userId, cap);
  // A hold that has been renewed has a task of its own.
  if (hold && hold.until <= now()) await transact(dropHold(userId, cap, hold.until));
});
