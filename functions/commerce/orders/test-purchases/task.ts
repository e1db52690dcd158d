import pMap from 'p-map';
import { groupBy } from '#shared/group-by';
import { now } from '../../../platform/runtime';
import { retryOnStaleRead, transact } from '../../../platform/table';
import { onTask } from '../../../platform/tasks/run';
import { findCapture, saveCapture } from '../fulfilment/store';
import { keyMode } from '../razorpay/payment';
import { prepareReversalBooking } from '../reversals/book';
import { withdrawalOf } from '../reversals/store';
import { findTestGrants, isUndecided } from './find';

async function applyDecision(paymentId: string, takeBack: boolean) {
  const capture = await findCapture(paymentId);
  if (!capture || !isUndecided(capture)) return;
  await transact(
    takeBack
      ? await prepareReversalBooking(capture, withdrawalOf(capture, now()), { bookedAt: now() })
      : [saveCapture(capture, { kept: true })],
  );
}

export const decideTestPurchases = onTask('decideTestPurchases', async ({ payload: { takeBack } }) => {
  if (keyMode() !== 'live') return;
  const byStudent = groupBy((await findTestGrants()).filter(isUndecided), ({ userId }) => userId ?? '');
  async function decideAll(captures: { id: string }[]) {
    for (const { id } of captures) await retryOnStaleRead(() => applyDecision(id, takeBack));
  }
  await pMap(byStudent.values(), decideAll, { concurrency: 5 });
});
