import { randomInt, randomUUID } from 'node:crypto';
import { NotFound } from '../errors';
import { now } from '../runtime';
import {
  all,
  any,
  atMost,
  equals,
  getItem,
  put,
  queryAll,
  queryPage,
  remove,
  retryOnAnyError,
  SKIP,
  sortable,
  update,
} from '../table';
import type { TaskKind, TaskPayloads } from './kinds';

export interface Task {
  id: string;
  kind: TaskKind;
  payload: unknown;
  createdAt: number;
  /** When a worker may take the task. A lease pushes this later, so a dead worker's task comes due again. */
  dueAt: number;
  attempts: number;
  /** True if `dueAt` is the end of a lease rather than of a delay. */
  isLeased?: true;
  lastError?: string;
}

/** Every commit on a busy path may add a task, which would be a hot index key without sharding. */
const SHARDS = 4;
const FAILED = 'TASKS#failed';

const key = (id: string) => ({ pk: `TASK#${id}`, sk: 'TASK' });
const dueShard = (shard: number) => `TASKS#due#${shard}`;
const dueAt = (time: number) => ({
  dueAt: time,
  gsi1pk: dueShard(randomInt(SHARDS)),
  gsi1sk: sortable(time),
});

/** Commit with the change that needs the task. It then runs at least once, and only if that commits. */
export function enqueue<Kind extends TaskKind>(
  kind: Kind,
  payload: TaskPayloads[Kind],
  { at = now(), id = randomUUID() }: { at?: number; id?: string } = {},
) {
  return put({ ...key(id), type: 'task', id, kind, payload, createdAt: now(), attempts: 0, ...dueAt(at) });
}

/** For a task enqueued with an explicit id, once its work has been done some other way. */
export const cancelTask = (id: string) => remove(key(id));

export const findTask = (id: string) => getItem<Task>(key(id), { consistent: true });

/** Yields the tasks due now, a page of each shard at a time, so that the oldest come first. */
export async function* findDueTasks() {
  const upTo = sortable(now());
  let shards: { pk: string; cursor?: string }[] = Array.from({ length: SHARDS }, (_, shard) => ({
    pk: dueShard(shard),
  }));
  while (shards.length > 0) {
    const pages = await Promise.all(
      shards.map(async ({ pk, cursor }) => ({
        pk,
        ...(await retryOnAnyError(() => queryPage<Task>({ index: 'gsi1', pk, upTo, cursor }))),
      })),
    );
    yield pages.flatMap((page) => page.items);
    shards = pages.filter((page) => page.cursor);
  }
}

export const findFailedTasks = (cursor?: string) =>
  queryPage<Task>({ index: 'gsi1', pk: FAILED, descending: true, cursor });

/** The write can be sent again after a lost reply, which would otherwise leave the task leased to nobody. */
export function takeLease(task: Task, until: number) {
  const leaseId = randomUUID();
  const isFree = all(equals('attempts', task.attempts), atMost('dueAt', now()));
  return update(
    key(task.id),
    { set: { attempts: task.attempts + 1, isLeased: true, leaseId, ...dueAt(until) } },
    { if: any(isFree, equals('leaseId', leaseId)), orElse: SKIP },
  );
}

/** `attempts` is a fencing token: a worker that outlived its lease can no longer change the task. */
const whileLeaseHeld = (task: Task) => ({ if: equals('attempts', task.attempts), orElse: SKIP }) as const;

export async function findLeasedTasks() {
  const inShard = (_: unknown, shard: number) =>
    queryAll<Task>({ index: 'gsi1', pk: dueShard(shard), where: equals('isLeased', true) });
  return (await Promise.all(Array.from({ length: SHARDS }, inShard))).flat();
}

/** Only for a task whose worker is known to be dead. The attempt still counts. */
export const releaseLease = (task: Task) =>
  update(key(task.id), { set: { isLeased: undefined, ...dueAt(now()) } }, whileLeaseHeld(task));

export const completeTask = (task: Task) => remove(key(task.id), whileLeaseHeld(task));

export const postponeTask = (task: Task, until: number, lastError: string) =>
  update(key(task.id), { set: { lastError, isLeased: undefined, ...dueAt(until) } }, whileLeaseHeld(task));

export const markTaskFailed = (task: Task, lastError: string) =>
  update(
    key(task.id),
    { set: { lastError, isLeased: undefined, dueAt: undefined, gsi1pk: FAILED, gsi1sk: sortable(now()) } },
    whileLeaseHeld(task),
  );

export const requeueTask = (id: string) =>
  update(
    key(id),
    { set: { attempts: 0, ...dueAt(now()) } },
    { if: equals('gsi1pk', FAILED), orElse: new NotFound('That failed task') },
  );
