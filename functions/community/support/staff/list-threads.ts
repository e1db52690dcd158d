import { supportStaffApi } from '#shared/community/support/api';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { findThreads, markWatching } from '../store';
import { withStudent } from './threads';

export const listThreads = handle(supportStaffApi.listThreads, async ({ user, input }) => {
  await transact([markWatching(user.id)]);
  const { items, cursor } = await findThreads(input.status, input.cursor);
  return { items: await Promise.all(items.map(withStudent)), cursor };
});
