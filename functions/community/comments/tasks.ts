import { transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { findReplies, removeOrphanedReply } from './store';

/** No reply can be added once the thread's first comment is gone, so the loop terminates. */
export const sweepReplies = onTask('sweepReplies', async ({ payload: thread }) => {
  for (;;) {
    const { items } = await findReplies(thread);
    if (items.length === 0) return;
    await transact(items.map(removeOrphanedReply));
  }
});
