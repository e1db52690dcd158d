import { randomInt } from 'node:crypto';
import { parseId } from '#shared/content/catalog/ids';
import { ROSTER_JOIN_DELAY } from '#shared/teaching/roster/rules';
import { istDayNumber } from '#shared/time';
import { type Caller, saveVisits } from '../../platform/caller';
import { transact } from '../../platform/table';
import { enqueue } from '../../platform/tasks/store';
import { markVisited } from './member-store';
import { listCachedBatches } from './store';

/** Tells the rosters that a student has studied a course. It writes only at the first visit of each day. */
export async function recordVisit(itemId: string, { user, now }: { user?: Caller; now: number }) {
  const { courseId } = parseId(itemId);
  const day = istDayNumber(now);
  const visited = user?.visits?.day === day ? user.visits.courseIds : [];
  if (!user || visited.includes(courseId)) return;
  const batches = user.batches ? await listCachedBatches() : [];
  const own = batches.filter(({ id, courseIds }) => user.batches?.[id] && courseIds.includes(courseId));
  const marked = await Promise.all(
    [courseId, ...own.map(({ id }) => id)].map((groupId) => transact([markVisited(user.id, groupId, now)])),
  );
  const isMissing = marked.includes(false) && user.heldRoles.length === 0;
  const joining = { userId: user.id, visit: { courseId, at: now } };
  await transact([
    saveVisits(user.id, { day, courseIds: [...visited, courseId] }),
    ...(isMissing ? [enqueue('syncStudent', joining, { at: now + randomInt(ROSTER_JOIN_DELAY) })] : []),
  ]);
}
