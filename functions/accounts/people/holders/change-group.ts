import pMap from 'p-map';
import {
  batchKeyOf,
  changeHeld,
  changeWaiting,
  findHolders,
  findWaiting,
  type Grant,
} from '../../../commerce/entitlements';
import { transact } from '../../../platform/table';
import type { TaskPayloads } from '../../../platform/tasks/kinds';
import { onTask } from '../../../platform/tasks/run';
import { enqueue } from '../../../platform/tasks/store';
import { startInvitations } from './start-invitations';
import { countChangedPage, markChangeFailed } from './store';

const ROWS_PER_TASK = 500;
const AT_ONCE = { concurrency: 10 };

type Step = TaskPayloads['changeGroupAccess'];

async function changePage(step: Step) {
  const { productId, batch } = step;
  const page = { batch, cursor: step.cursor, limit: ROWS_PER_TASK };
  if (step.state === 'waiting') {
    const { items, cursor } = await findWaiting(productId, page);
    const rows = items.map(({ id, contactKeys: [contactKey = ''] }) => ({ id, contactKey }));
    return { outcomes: await pMap(rows, (row) => changeWaiting(row, step), AT_ONCE), cursor };
  }
  const { items, cursor } = await findHolders(productId, page);
  const isInGroup = (grant: Grant) =>
    grant.productId === productId && (!batch || batchKeyOf(grant.batch) === batchKeyOf(batch));
  const userIds = new Set(items.map(({ userId }) => userId));
  return { outcomes: await pMap(userIds, (userId) => changeHeld(userId, isInGroup, step), AT_ONCE), cursor };
}

/** The waiting come first, so that someone who claims meanwhile is met among the holders. */
function nextStep(step: Step, cursor?: string): Step | undefined {
  const next = { ...step, cursor, page: step.page + 1 };
  if (cursor) return next;
  const isForHolders = step.change.kind !== 'invite' && step.change.kind !== 'erase';
  return step.state === 'waiting' && isForHolders ? { ...next, state: 'claimed' } : undefined;
}

export const changeGroupAccess = onTask(
  'changeGroupAccess',
  async ({ payload: step }) => {
    const { outcomes, cursor } = await changePage(step);
    const next = nextStep(step, cursor);
    await transact([
      countChangedPage(step.changeId, step.page, outcomes.filter(Boolean).length, !next),
      ...(next ? [enqueue('changeGroupAccess', next)] : []),
      ...(step.change.kind === 'invite' ? startInvitations() : []),
    ]);
  },
  ({ changeId, page }) => transact([markChangeFailed(changeId, page)]),
);
