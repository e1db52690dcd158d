import { practiceApi } from '#shared/assessment/practice/api';
import { handle } from '../../platform/http/handle';
import { openSet } from './access';
import { applyChanges, finish, finishIfOverdue } from './mark';
import { toSetView } from './views';

export const finishSet = handle(practiceApi.finishSet, async (call) => {
  const { access, set } = await openSet(call);
  const current = await finishIfOverdue(access, set);
  if (current.finishedAt) return toSetView(access, current);
  return toSetView(access, await finish(access, applyChanges(set, call.input.changes, call.now)));
});
