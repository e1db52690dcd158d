import { transact } from '#functions/platform/table/index';
import { findLeasedTasks, releaseLease } from '#functions/platform/tasks/store';

/** Every local worker lives in the one process that holds the data folder, so at its start no lease has a holder. */
export async function releaseDeadLeases() {
  for (const task of await findLeasedTasks()) await transact([releaseLease(task)]);
}
