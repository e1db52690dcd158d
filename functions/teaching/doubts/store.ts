import { randomBytes } from 'node:crypto';
import type { DoubtStatus } from '#shared/teaching/doubts/rules';
import { NotFound } from '../../platform/errors';
import { retryIfChanged } from '../../platform/revisions';
import {
  CONSISTENT,
  getItem,
  missing,
  put,
  queryAll,
  queryPage,
  remove,
  RETRY,
  sortable,
  update,
} from '../../platform/table';
import type { Doubt, Queue } from './model';

const PAGE_SIZE = 25;
export const SETTINGS = 'DOUBTS';

type DoubtRef = Pick<Doubt, 'userId' | 'id'>;

const doubtKey = ({ userId, id }: DoubtRef) => ({ pk: `USER#${userId}`, sk: `DOUBT#${id}` });
const sourceKey = (userId: string, sourceId: string) => ({
  pk: `USER#${userId}`,
  sk: `DOUBT_SOURCE#${sourceId}`,
});

export const queueName = ({ courseId, batchId = '' }: Queue) => `${courseId}#${batchId}`;

const queueKey = (queue: Queue) => ({ pk: SETTINGS, sk: `QUEUE#${queueName(queue)}` });
const positionOf = ({ since, id }: Doubt) => `${sortable(since)}#${id}`;

export const newDoubtId = (now: number) => sortable(now) + randomBytes(4).toString('hex');

export const findDoubt = (ref: DoubtRef) => getItem<Doubt>(doubtKey(ref), CONSISTENT);

export async function getDoubt(ref: DoubtRef) {
  const doubt = await findDoubt(ref);
  if (!doubt) throw new NotFound('That doubt');
  return doubt;
}

export async function findDoubtFrom(userId: string, sourceId: string) {
  const source = await getItem<{ id: string }>(sourceKey(userId, sourceId), CONSISTENT);
  return source && findDoubt({ userId, id: source.id });
}

export const findDoubtsOf = (userId: string, page: { cursor?: string; limit?: number }) =>
  queryPage<Doubt>({
    pk: `USER#${userId}`,
    prefix: 'DOUBT#',
    descending: true,
    limit: PAGE_SIZE,
    ...page,
    ...CONSISTENT,
  });

function countWaiting({ courseId, batchId }: Queue, before?: Doubt, after?: Doubt) {
  const waiting = Number(after?.status === 'waiting') - Number(before?.status === 'waiting');
  const set = { type: 'doubtQueue', courseId, batchId };
  return waiting === 0 ? [] : [update(queueKey({ courseId, batchId }), { set, add: { waiting } })];
}

/** `read` is the doubt before the change, and is absent for a new one. */
export function saveDoubt(doubt: Doubt, read?: Doubt) {
  const { userId, id, sourceId, status } = doubt;
  const item = {
    ...doubt,
    ...doubtKey(doubt),
    type: 'doubt',
    version: doubt.version + 1,
    gsi1pk: `DOUBTS#${status}#${queueName(doubt)}`,
    gsi1sk: positionOf(doubt),
    gsi2pk: `DOUBTS#${status}`,
    gsi2sk: positionOf(doubt),
  };
  const source = { ...sourceKey(userId, sourceId), type: 'doubtSource', id };
  return [
    put(item, retryIfChanged('version', doubt.version)),
    ...countWaiting(doubt, read, doubt),
    ...(read ? [] : [put(source, { if: missing(), orElse: RETRY })]),
  ];
}

export const removeDoubt = (doubt: Doubt) => [
  remove(doubtKey(doubt), retryIfChanged('version', doubt.version)),
  remove(sourceKey(doubt.userId, doubt.sourceId)),
  ...countWaiting(doubt, doubt),
];

export type CountedQueue = Queue & { waiting: number };

export const findQueue = (queue: Queue) => getItem<CountedQueue>(queueKey(queue), CONSISTENT);

/** Every queue that has ever had a doubt. */
export const listQueues = () => queryAll<CountedQueue>({ pk: SETTINGS, prefix: 'QUEUE#', ...CONSISTENT });

/** One page of these queues, merged, or of all queues. Waiting doubts come oldest first, and others newest first. */
export async function findQueued(
  status: DoubtStatus,
  queues: Queue[] | 'all',
  { cursor, limit = PAGE_SIZE }: { cursor?: string; limit?: number } = {},
) {
  const descending = status !== 'waiting';
  const range = { descending, limit: limit + 1, ...(descending ? { upTo: cursor } : { from: cursor }) };
  const partitions =
    queues === 'all'
      ? [{ index: 'gsi2', pk: `DOUBTS#${status}` } as const]
      : queues.map((queue) => ({ index: 'gsi1', pk: `DOUBTS#${status}#${queueName(queue)}` }) as const);
  const pages = await Promise.all(
    partitions.map((partition) => queryPage<Doubt>({ ...partition, ...range })),
  );
  const isBefore = (a: Doubt, b: Doubt) =>
    descending ? positionOf(a) >= positionOf(b) : positionOf(a) < positionOf(b);
  const merged = pages.flatMap(({ items }) => items).toSorted((a, b) => (isBefore(a, b) ? -1 : 1));
  // A query also stops at 1 MB, so the merge is whole only up to the last item of a partition that has more.
  const lastRead = new Set(pages.map((page) => page.cursor && page.items.at(-1)));
  const end = merged.findIndex((doubt, at) => at === limit || lastRead.has(doubt));
  const next = merged[end];
  return next ? { items: merged.slice(0, end), cursor: positionOf(next) } : { items: merged };
}
