import { hashedShard } from '../../platform/short-hash';
import {
  all,
  CONSISTENT,
  exists,
  put,
  queryAll,
  queryPage,
  remove,
  SKIP,
  sortable,
  unchanged,
  update,
} from '../../platform/table';

/** A start is 2 write units here, and a key takes 1,000 a second. The shards are also marked side by side. */
export const ROSTER_SHARDS = Array.from({ length: 16 }, (_, shard) => shard);

/** A student whose attempt counts. */
export interface RosterRow {
  userId: string;
  attemptId: string;
  /** Copied from the attempt, so that staff's counts can work out its deadline without reading it. */
  startedAt: number;
  timing: { minutes: number; extraMinutes: number; contactKeys: string[]; closesAt?: number };
  hasSubmitted?: true;
}

export interface Reminder {
  userId: string;
  /** The opening time that the student has been reminded of. */
  sentFor?: number;
}

const [CANDIDATE, REMINDER] = ['CANDIDATE#', 'REMINDER#'];

const partition = (testId: string, shard: number) => `TEST#${testId}#ROSTER#${shard}`;

const keyOf = (testId: string, prefix: string, userId: string) => ({
  pk: partition(testId, hashedShard(userId, ROSTER_SHARDS.length)),
  sk: prefix + userId,
});

/** The row stands for its attempt in the index of a student's attempts, since it is a fraction of the size. */
export const putRosterRow = (testId: string, row: RosterRow) =>
  put({
    ...row,
    ...keyOf(testId, CANDIDATE, row.userId),
    type: 'rosterRow',
    gsi2pk: `ATTEMPTS#${row.userId}`,
    gsi2sk: sortable(row.startedAt),
  });

export const markSubmitted = (testId: string, userId: string) =>
  update(keyOf(testId, CANDIDATE, userId), { set: { hasSubmitted: true } }, { if: exists(), orElse: SKIP });

export const findRosterPage = (testId: string, shard: number, page: { cursor?: string; limit: number }) =>
  queryPage<RosterRow>({ pk: partition(testId, shard), prefix: CANDIDATE, ...page, ...CONSISTENT });

export async function listRoster(testId: string) {
  const shards = ROSTER_SHARDS.map((shard) =>
    queryAll<RosterRow>({ pk: partition(testId, shard), prefix: CANDIDATE }),
  );
  return (await Promise.all(shards)).flat();
}

/** Up to `limit` rows of each shard. */
export async function sampleRoster(testId: string, limit: number) {
  const pages = await Promise.all(ROSTER_SHARDS.map((shard) => findRosterPage(testId, shard, { limit })));
  return { rows: pages.flatMap(({ items }) => items), isAll: !pages.some(({ cursor }) => cursor) };
}

export const hasCandidates = async (testId: string) => (await sampleRoster(testId, 1)).rows.length > 0;

export const putReminder = (testId: string, userId: string) =>
  put({ ...keyOf(testId, REMINDER, userId), type: 'testReminder', userId });

export const removeReminder = (testId: string, userId: string) => remove(keyOf(testId, REMINDER, userId));

export const listReminders = (testId: string, shard: number) =>
  queryAll<Reminder>({ pk: partition(testId, shard), prefix: REMINDER, ...CONSISTENT });

export const markReminded = (testId: string, { userId, sentFor }: Reminder, opensAt: number) =>
  update(
    keyOf(testId, REMINDER, userId),
    { set: { sentFor: opensAt } },
    { if: all(exists(), unchanged('sentFor', sentFor)), orElse: SKIP },
  );

export const removeFromRoster = (testId: string, userId: string) =>
  [CANDIDATE, REMINDER].map((prefix) => remove(keyOf(testId, prefix, userId)));
