import { learningApi } from '#shared/learning/items/api';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { getAccessibleItem } from './item-access';
import { markCompleted } from './store';

export const completeItem = handle(learningApi.completeItem, async (call) => {
  const item = await getAccessibleItem(call.input.id, call);
  await transact([markCompleted(call.user.id, item.id)]);
  return {};
});
