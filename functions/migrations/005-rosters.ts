import { listCachedBatches } from '../teaching/batches';
import { planSync, syncStudent } from '../teaching/roster';
import type { Migration } from './migration';

async function planRosters(userId: string) {
  const writes = await planSync(userId, await listCachedBatches());
  return writes.length > 0 ? () => syncStudent(userId) : undefined;
}

/** Until this has reached a student, they are on a course's roster only from their next visit. */
export const rosters: Migration = {
  format: 5,
  description: 'Puts each student on the roster of the courses that they hold or have begun',
  // They would open every chapter to a batch, and refuse the account of a teacher.
  locksOutOlderReleases: true,
  concurrency: 10,
  plan: (item) => (item.type === 'profile' ? planRosters(String(item.id)) : undefined),
};
