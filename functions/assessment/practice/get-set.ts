import { practiceApi } from '#shared/assessment/practice/api';
import { handle } from '../../platform/http/handle';
import { openSet } from './access';
import { finishIfOverdue } from './mark';
import { toSetView } from './views';

export const getSet = handle(practiceApi.getSet, async (call) => {
  const { access, set } = await openSet(call);
  return toSetView(access, await finishIfOverdue(access, set));
});
