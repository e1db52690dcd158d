import { transact } from '#functions/platform/table/index';
import { findLeasedTasks, releaseLease } from '#functions/platform/tasks/store';

/** All local workers run in the process that owns the data folder, so at start-up every lease is stale. */
export async function releaseDeadLeases() {
  for (const task of await findLeasedTasks()) await transact([releaseLease(task)]);
}
