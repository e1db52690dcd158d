import { MAX_TEST_MINUTES } from '#shared/assessment/grading/attempts';
import { gradingStaffApi } from '#shared/assessment/grading/staff-api';
import { TEST_ID } from '#shared/content/catalog/ids';
import { MINUTE } from '#shared/time';
import { audit } from '../../../platform/audit';
import { InvalidInput, NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { now } from '../../../platform/runtime';
import { transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { loadRemarker } from './remark';
import { findRegrade, openRegrade } from './store';

/** After this delay, every attempt that began with the old answer key has been graded. */
const SECOND_PASS_AFTER = (MAX_TEST_MINUTES + 5) * MINUTE;

/** Without `drop`, the questions that the last regrade dropped stay dropped. */
export async function planRegrade({ bankId, drop }: { bankId: string; drop?: string[] }) {
  const ids = drop ?? Object.keys((await findRegrade(bankId))?.dropped ?? {});
  const dropped = Object.fromEntries(ids.map((id) => [id, now()]));
  const remarker = await loadRemarker(bankId, dropped);
  if (!remarker) throw new NotFound('A published bank with that id');
  return { dropped, ...remarker };
}

export const startRegrade = handle(gradingStaffApi.startRegrade, async ({ user, input, now: startedAt }) => {
  const { bankId } = input;
  const { dropped } = await planRegrade(input);
  const entry = audit({ actor: user.id, action: 'bank.regrade', subject: bankId });
  if (TEST_ID.test(bankId)) {
    if (input.drop?.length)
      throw new InvalidInput("A test's question cannot be dropped. Give marks to all instead.");
    await transact([enqueue('advanceTest', { testId: bankId, recount: 'changed' }), entry]);
    return {};
  }
  const payload = { bankId, startedAt, shard: 0 };
  await transact([
    openRegrade(bankId, startedAt, dropped),
    enqueue('regradeAttempts', payload),
    enqueue('regradeAttempts', payload, { at: startedAt + SECOND_PASS_AFTER }),
    entry,
  ]);
  return {};
});
