import pMap from 'p-map';
import { listBatchLabels } from '../../accounts/people';
import { findHolders } from '../../commerce/entitlements';
import { transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { enqueue } from '../../platform/tasks/store';
import { type Batch, findMemberIds, isNamed, listBatches, removeCounts } from '../batches';
import { listClasses, removeClass } from '../classes';
import { syncStudent } from './sync';

const PAGE_SIZE = 500;
const AT_ONCE = { concurrency: 10 };

const syncAll = (userIds: string[], batches: Batch[]) =>
  pMap(new Set(userIds), (userId) => syncStudent(userId, { batches }), AT_ONCE);

export const syncStudents = onTask('syncStudents', async ({ payload }) =>
  syncAll(payload.userIds, await listBatches()),
);

/** The lists in which a batch's members can be: its roster as it is, its products' holders, and those who carry its name. */
async function sourcesOf(batchId: string, batch?: Batch) {
  const holders = (productId: string, label?: string) => async (cursor?: string) => {
    const page = await findHolders(productId, { batch: label, cursor, limit: PAGE_SIZE });
    return { userIds: page.items.map(({ userId }) => userId), cursor: page.cursor };
  };
  const labels = batch ? (await listBatchLabels()).filter((each) => isNamed(batch, each.batch)) : [];
  return new Map([
    ['', (cursor?: string) => findMemberIds(batchId, { order: 'name', cursor, limit: PAGE_SIZE })],
    ...(batch?.productIds ?? []).map((productId) => [`${productId}#`, holders(productId)] as const),
    ...labels.map(
      (each) => [`${each.productId}#${each.batch}`, holders(each.productId, each.batch)] as const,
    ),
  ]);
}

/** Each run does one page of one list, and enqueues the next. */
export const syncBatch = onTask('syncBatch', async ({ payload: { batchId, source = '', cursor } }) => {
  const batches = await listBatches();
  const batch = batches.find(({ id }) => id === batchId);
  const sources = await sourcesOf(batchId, batch);
  const page = await sources.get(source)?.(cursor);
  await syncAll(page?.userIds ?? [], batches);
  const next = page?.cursor ? source : [...sources.keys()].toSorted().find((name) => name > source);
  if (next !== undefined)
    return transact([enqueue('syncBatch', { batchId, source: next, cursor: page?.cursor })]);
  if (batch) return undefined;
  const remains = [...(await listClasses(batchId)).map(removeClass), ...(await removeCounts(batchId))];
  return pMap(remains, (write) => transact([write]), AT_ONCE);
});
