import { endOfClass } from '#shared/teaching/classes/rules';
import type { RosterQuery } from '#shared/teaching/roster/fields';
import { ENDING_DAYS, INACTIVE_DAYS } from '#shared/teaching/roster/rules';
import { istDayNumber, istDayStart } from '#shared/time';
import { findEntries } from '../../assessment/tests';
import { findMemberIds, findMembers } from '../batches';
import { listClasses, type LiveClass } from '../classes';
import { type Group, lastTestOf } from './group';

interface Page {
  cursor?: string;
  limit: number;
}

interface Found {
  userIds: string[];
  cursor?: string;
}

/** Pages whose students all turn out not to match are passed over, up to this many in one call. */
const MAX_EMPTY_PAGES = 5;

const NOBODY: Found = { userIds: [] };

export const listHeldClasses = async ({ batch }: Group, now: number) =>
  batch ? (await listClasses(batch.id)).filter((each) => !each.isCancelled && each.startsAt <= now) : [];

export const classMeantBy = ({ classId }: Pick<RosterQuery, 'classId'>, held: LiveClass[]) =>
  classId ? held.find(({ id }) => id === classId) : held.at(-1);

/** Whether a class had yet to end when the student joined the batch. */
export const wasExpectedAt = (live: LiveClass, { joinedAt }: { joinedAt: number }) =>
  joinedAt < endOfClass(live);

async function keepMatching(
  find: (cursor?: string) => Promise<Found>,
  test: (userIds: string[]) => Promise<boolean[]>,
  start?: string,
) {
  let found: Found = { userIds: [], cursor: start };
  for (let pages = 0; pages < MAX_EMPTY_PAGES; pages++) {
    const { userIds, cursor } = await find(found.cursor);
    const matches = await test(userIds);
    found = { userIds: userIds.filter((_, at) => matches[at]), cursor };
    if (found.userIds.length > 0 || !cursor) break;
  }
  return found;
}

/** The index learns of a sitting only with its result, so each student's own entry has the last word. */
function findMissedTest(group: Group, now: number, { cursor, limit }: Page) {
  const test = lastTestOf(group, now);
  if (!test) return NOBODY;
  return keepMatching(
    (from) => findMemberIds(group.id, { order: 'test', before: test.endsAt, cursor: from, limit }),
    async (userIds) => (await findEntries(test.id, userIds)).map((entry) => !entry?.countedId),
    cursor,
  );
}

async function findAbsent(group: Group, query: RosterQuery, now: number, { cursor, limit }: Page) {
  const live = classMeantBy(query, await listHeldClasses(group, now));
  if (!live) return NOBODY;
  return keepMatching(
    (from) => findMemberIds(group.id, { order: 'name', absentFrom: live.id, cursor: from, limit }),
    async (userIds) =>
      (await findMembers(group.id, userIds)).map(
        (member) => !!member && wasExpectedAt(live, member) && !member.attended?.has(live.id),
      ),
    cursor,
  );
}

/** One page of a roster. A page may be short, or empty, and still have a cursor. */
export async function findStudents(
  group: Group,
  query: RosterQuery,
  now: number,
  page: Page,
): Promise<Found> {
  // By whole days, so that a cursor stays inside its range from one page to the next.
  const dayStart = (days: number) => istDayStart(istDayNumber(now) + days);
  switch (query.q ? undefined : query.filter) {
    case 'inactive':
      return findMemberIds(group.id, { order: 'visit', before: dayStart(1 - INACTIVE_DAYS), ...page });
    case 'ending':
      return findMemberIds(group.id, {
        order: 'end',
        from: dayStart(0) + 1,
        before: dayStart(ENDING_DAYS + 1) + 1,
        ...page,
      });
    case 'missedTest':
      return findMissedTest(group, now, page);
    case 'absent':
      return findAbsent(group, query, now, page);
    case undefined:
      return findMemberIds(group.id, { order: 'name', prefix: query.q, ...page });
  }
}
