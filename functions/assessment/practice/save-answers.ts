import { practiceApi } from '#shared/assessment/practice/api';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { openSet } from './access';
import { applyChanges, finishIfOverdue } from './mark';
import { saveSet } from './store';

export const saveAnswers = handle(practiceApi.saveAnswers, async (call) => {
  const { access, set } = await openSet(call);
  if ((await finishIfOverdue(access, set)).finishedAt) return { isFinished: true };
  await transact([saveSet(call.user.id, applyChanges(set, call.input.changes, call.now))]);
  return { isFinished: false };
});
