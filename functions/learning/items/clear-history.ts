import { learningApi } from '#shared/learning/items/api';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { deleteHistory } from './store';

const WRITES_AT_ONCE = 100;

export const clearHistory = handle(learningApi.clearHistory, async ({ user }) => {
  const writes = await deleteHistory(user.id);
  while (writes.length > 0) await transact(writes.splice(0, WRITES_AT_ONCE));
  return {};
});
