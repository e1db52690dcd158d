import { financePaymentsApi } from '#shared/finance/payments-api';
import { audit } from '../../../platform/audit';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import type { TaskPayloads } from '../../../platform/tasks/kinds';
import { enqueue, findTask } from '../../../platform/tasks/store';
import { keyMode } from '../razorpay/payment';
import { findTestGrants, isUndecided } from '../test-purchases/find';
import { NotPossible } from './errors';

/** A fixed id allows one task at a time, so two opposite decisions cannot each get half the purchases. */
const TASK_ID = 'test-purchases';

/** A task that has exhausted its retries has no `dueAt`. */
async function findRunningDecision() {
  const task = await findTask(TASK_ID);
  return task?.dueAt ? (task.payload as TaskPayloads['decideTestPurchases']) : undefined;
}

export const getTestPurchases = handle(financePaymentsApi.getTestPurchases, async () => {
  const running = !!(await findRunningDecision());
  const undecided = keyMode() === 'live' ? (await findTestGrants()).filter(isUndecided) : [];
  return {
    purchases: undecided.length,
    students: new Set(undecided.map(({ userId }) => userId)).size,
    running,
  };
});

export const decideTestPurchases = handle(financePaymentsApi.decideTestPurchases, async ({ user, input }) => {
  const { takeBack, reason } = input;
  if (keyMode() !== 'live') throw new NotPossible('The academy still has test keys.');
  const running = await findRunningDecision();
  if (running?.takeBack === takeBack) return {};
  if (running)
    throw new NotPossible(
      `They are already being ${running.takeBack ? 'taken back' : 'left with the students'}.`,
    );
  await transact([
    enqueue('decideTestPurchases', { takeBack }, { id: TASK_ID }),
    audit({
      actor: user.id,
      action: takeBack ? 'testPurchases.takeBack' : 'testPurchases.keep',
      subject: 'test purchases',
      reason,
    }),
  ]);
  return {};
});
