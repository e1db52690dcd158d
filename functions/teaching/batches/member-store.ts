/**
 * A student's place on the roster of a batch or a course. It is two items, since an item has only two indexes and
 * a roster has four orders. Progress and marks are not copied here: a page reads its students' own.
 */
import { indexedName } from '../../accounts/account';
import { hashedShard } from '../../platform/short-hash';
import {
  all,
  CONSISTENT,
  contains,
  exists,
  getItems,
  not,
  queryAll,
  queryPage,
  remove,
  RETRY,
  SKIP,
  sortable,
  unchanged,
  update,
} from '../../platform/table';

/** What is derived from the student's other records. */
export interface MemberFacts {
  name: string;
  joinedAt: number;
  /** 0 if they have nothing that is paid. */
  endsAt: number;
  /** The latest end among the tests that they have sat, or `joinedAt` if that is later. */
  testedUntil: number;
}

export interface Member extends MemberFacts {
  groupId: string;
  userId: string;
  visitedAt?: number;
  /** The ids of the classes that they joined. */
  attended?: Set<string>;
  /** They have left the batch. Their attendance is kept in case they return. */
  isFormer?: true;
  revision: number;
}

/** Students join a group and a class in crowds, so each count is spread over several items. */
const COUNT_SHARDS = 16;

const ORDERS = { name: 'gsi1', visit: 'gsi2', end: 'gsi1', test: 'gsi2' } as const;

type Order = keyof typeof ORDERS;

const memberKey = (userId: string, groupId: string) => ({ pk: `USER#${userId}`, sk: `MEMBER#${groupId}` });
const orderKey = (userId: string, groupId: string) => ({
  pk: `USER#${userId}`,
  sk: `MEMBER_ORDER#${groupId}`,
});
const partition = (groupId: string, order: Order) => `ROSTER#${groupId}#${order}`;

const indexKeys = (groupId: string, order: Order, sortKey?: string) => ({
  [`${ORDERS[order]}pk`]: sortKey && partition(groupId, order),
  [`${ORDERS[order]}sk`]: sortKey,
});

const timeKey = (time: number, userId: string) => `${sortable(time)}#${userId}`;

const visitFields = (userId: string, groupId: string, at: number) => ({
  visitedAt: at,
  ...indexKeys(groupId, 'visit', timeKey(at, userId)),
});

const countsOf = (groupId: string) => `ROSTER#${groupId}`;

function addToCount(groupId: string, subject: string, userId: string, count: number) {
  const shard = hashedShard(userId, COUNT_SHARDS);
  return update(
    { pk: countsOf(groupId), sk: `${subject}#${shard}` },
    { set: { type: 'rosterCount', subject }, add: { count } },
  );
}

async function sumCounts(groupId: string, range: { prefix: string } | { from: string; upTo: string }) {
  const shards = await queryAll<{ subject: string; count: number }>({ pk: countsOf(groupId), ...range });
  const sums = new Map<string, number>();
  for (const { subject, count } of shards) sums.set(subject, (sums.get(subject) ?? 0) + count);
  return sums;
}

const presentIn = (classId: string) => `PRESENT#${sortable(Number(classId))}`;

export const countMembers = async (groupId: string) =>
  (await sumCounts(groupId, { prefix: 'MEMBERS#' })).get('MEMBERS') ?? 0;

/** Returns how many joined each of these classes. */
export async function countPresent(batchId: string, classIds: string[]) {
  const subjects = classIds.map(presentIn).toSorted();
  const from = subjects[0];
  const last = subjects.at(-1);
  const sums = from ? await sumCounts(batchId, { from, upTo: `${last}$` }) : undefined;
  return (classId: string) => sums?.get(presentIn(classId)) ?? 0;
}

export const removeCounts = async (groupId: string) =>
  (await queryAll<{ pk: string; sk: string }>({ pk: countsOf(groupId), ...CONSISTENT })).map(({ pk, sk }) =>
    remove({ pk, sk }),
  );

/** Includes the batches that they have left. */
export const listMemberships = (userId: string) =>
  queryAll<Member>({ pk: `USER#${userId}`, prefix: 'MEMBER#', ...CONSISTENT });

export const findMembers = async (groupId: string, userIds: string[]) =>
  (await getItems<Member>(userIds.map((userId) => memberKey(userId, groupId)))).map((member) =>
    member?.isFormer ? undefined : member,
  );

interface MemberQuery {
  order: Order;
  /** The start of a name. */
  prefix?: string;
  /** A range of the order's times. `before` is exclusive. */
  from?: number;
  before?: number;
  absentFrom?: string;
  cursor?: string;
  limit: number;
}

export async function findMemberIds(groupId: string, query: MemberQuery) {
  const { order, prefix, from, before, absentFrom, ...page } = query;
  const { items, cursor } = await queryPage<{ userId: string }>({
    index: ORDERS[order],
    pk: partition(groupId, order),
    prefix: prefix && indexedName(prefix),
    from: from === undefined ? undefined : sortable(from),
    upTo: before === undefined ? undefined : sortable(before),
    where: absentFrom ? not(contains('attended', absentFrom)) : undefined,
    ...page,
  });
  return { userIds: items.map(({ userId }) => userId), cursor };
}

const ifUnchanged = (read?: Member) =>
  ({ if: unchanged('revision', read?.revision), orElse: RETRY }) as const;

/** Adds the student to a roster, or updates their place. `visitedAt` is a later visit than the row has. */
export function saveMember(
  { groupId, userId }: Pick<Member, 'groupId' | 'userId'>,
  facts: MemberFacts,
  read: Member | undefined,
  visitedAt?: number,
) {
  const isJoining = !read || read.isFormer;
  return [
    update(
      memberKey(userId, groupId),
      {
        set: {
          ...facts,
          type: 'member',
          groupId,
          userId,
          isFormer: undefined,
          ...indexKeys(groupId, 'name', `${indexedName(facts.name)} ${userId}`),
          ...(isJoining && indexKeys(groupId, 'visit', timeKey(read?.visitedAt ?? 0, userId))),
          ...(visitedAt && visitFields(userId, groupId, visitedAt)),
        },
        add: { revision: 1 },
      },
      ifUnchanged(read),
    ),
    update(orderKey(userId, groupId), {
      set: {
        type: 'memberOrder',
        userId,
        ...indexKeys(groupId, 'end', timeKey(facts.endsAt, userId)),
        ...indexKeys(groupId, 'test', timeKey(facts.testedUntil, userId)),
      },
    }),
    ...(isJoining ? [addToCount(groupId, 'MEMBERS', userId, 1)] : []),
  ];
}

export function removeMember(member: Member, { keepAttendance = false } = {}) {
  const { userId, groupId, attended, isFormer } = member;
  const unlisted = { isFormer: true, ...indexKeys(groupId, 'name'), ...indexKeys(groupId, 'visit') };
  return [
    keepAttendance && attended
      ? update(memberKey(userId, groupId), { set: unlisted, add: { revision: 1 } }, ifUnchanged(member))
      : remove(memberKey(userId, groupId), ifUnchanged(member)),
    remove(orderKey(userId, groupId)),
    ...(isFormer ? [] : [addToCount(groupId, 'MEMBERS', userId, -1)]),
  ];
}

const isListed = exists('gsi1pk');

/** Skipped if the student is not on that roster yet. */
export const markVisited = (userId: string, groupId: string, at: number) =>
  update(
    memberKey(userId, groupId),
    { set: visitFields(userId, groupId, at) },
    { if: isListed, orElse: SKIP },
  );

/** Skipped if the student has joined this class already, or is not on the roster yet. */
export const markPresent = (userId: string, batchId: string, classId: string, at: number) => [
  update(
    memberKey(userId, batchId),
    { set: visitFields(userId, batchId, at), add: { attended: new Set([classId]) } },
    { if: all(isListed, not(contains('attended', classId))), orElse: SKIP },
  ),
  addToCount(batchId, presentIn(classId), userId, 1),
];
