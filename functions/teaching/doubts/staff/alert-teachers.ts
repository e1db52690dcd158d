import { hasRole } from '#shared/accounts/roles';
import { OVERDUE_AFTER, STAFF_DOUBTS_PATH } from '#shared/teaching/doubts/rules';
import { alertOnce } from '../../../community/notifications';
import { findAccessOf, listStaffIds } from '../../../platform/caller';
import { now } from '../../../platform/runtime';
import { loadRouting } from '../routing';
import { listQueues, queueName } from '../store';
import { withOldest } from './waits';

/** Tells teachers of their overdue queues, and admins of all of those and of any that has lost its teachers. */
export async function alertOfWaitingDoubts() {
  const all = await listQueues();
  if (all.length === 0) return;
  const [queues, routing, staffIds] = await Promise.all([withOldest(all), loadRouting(), listStaffIds()]);
  const neglected = queues.filter(
    (queue) => queue.oldestSince < now() - OVERDUE_AFTER || routing.teachersOf(queue).length === 0,
  );
  const accessOf = await findAccessOf(staffIds);
  for (const userId of staffIds) {
    const { roles, suspended } = accessOf(userId);
    if (suspended || !hasRole(roles, 'teacher')) continue;
    const isAdmin = hasRole(roles, 'admin');
    await alertOnce(userId, {
      topic: 'doubts',
      ids: neglected.filter((queue) => isAdmin || routing.teachersOf(queue).includes(userId)).map(queueName),
      notice: {
        title: 'Doubts are going unanswered',
        body: `Some have waited for more than a day${isAdmin ? ', or have no teacher' : ''}.`,
        path: STAFF_DOUBTS_PATH,
      },
      linkLabel: 'Open the doubts',
    });
  }
}
