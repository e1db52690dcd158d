import { notifyOnChannels } from '../../community/notifications';
import { transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { findMemberIds } from '../batches';

export const tellBatch = onTask('tellBatch', async ({ payload: { batchId, notice, linkLabel } }) => {
  const { userIds } = await findMemberIds(batchId, { order: 'name', limit: 1000 });
  for (const userId of userIds)
    await transact(notifyOnChannels(userId, { ...notice, kind: 'class' }, linkLabel));
});
