import { learningApi } from '#shared/learning/items/api';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { recordVisit } from '../../teaching/batches';
import { getAccessibleItem } from './item-access';
import { markCompleted } from './store';

export const completeItem = handle(learningApi.completeItem, async (call) => {
  const item = await getAccessibleItem(call.input.id, call);
  await Promise.all([transact([markCompleted(call.user.id, item.id)]), recordVisit(item.id, call)]);
  return {};
});
