import { MAX_TEST_MINUTES } from '#shared/assessment/grading/attempts';
import { gradingStaffApi } from '#shared/assessment/grading/staff-api';
import { MINUTE } from '#shared/time';
import { audit } from '../../../platform/audit';
import { NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { loadRemarker } from './keys';
import { openRegrade } from './store';

/** After this delay, every attempt that began with the old answer key has been graded. */
const SECOND_PASS_AFTER = (MAX_TEST_MINUTES + 5) * MINUTE;

export const startRegrade = handle(gradingStaffApi.startRegrade, async ({ user, input: { bankId }, now }) => {
  if (!(await loadRemarker(bankId))) throw new NotFound('A published bank with that id');
  const payload = { bankId, startedAt: now, shard: 0 };
  await transact([
    openRegrade(bankId, now),
    enqueue('regradeAttempts', payload),
    enqueue('regradeAttempts', payload, { at: now + SECOND_PASS_AFTER }),
    audit({ actor: user.id, action: 'bank.regrade', subject: bankId }),
  ]);
  return {};
});
