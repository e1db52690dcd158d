import pMap from 'p-map';
import { toMarks } from '#shared/assessment/grading/marking';
import { parseId } from '#shared/content/catalog/ids';
import { measureProgress } from '#shared/learning/items/progress';
import { sumOf } from '#shared/sum';
import type { RosterStudent } from '#shared/teaching/roster/api';
import { findProfiles } from '../../accounts/account';
import { type Entry, listEntries } from '../../assessment/tests';
import { itemsOf } from '../../content/catalog';
import { findProgressIn } from '../../learning/items';
import { findMembers, type Member } from '../batches';
import type { LiveClass } from '../classes';
import { wasExpectedAt } from './find-students';
import { type Group, lastTestOf, testsOf } from './group';

export const scoreOf = ({ parts, maxParts }: { parts: number; maxParts: number }) => ({
  marks: toMarks(parts),
  maxMarks: toMarks(maxParts),
});

export const classesOf = (member: Member, held: LiveClass[]) =>
  held
    .map((live) => ({ ...live, isPresent: !!member.attended?.has(live.id) }))
    .filter((live) => live.isPresent || wasExpectedAt(live, member));

export async function findSittings(userId: string, group: Group) {
  const ids = new Set(testsOf(group).map(({ id }) => id));
  const [only, another] = new Set([...ids].map((id) => parseId(id).courseId));
  const entries = only ? await listEntries(userId, another ? undefined : only) : [];
  return entries.filter(({ testId, countedId }) => countedId && ids.has(testId));
}

function averageOf(sittings: Entry[]) {
  const results = sittings.flatMap(({ result }) => (result?.maxParts ? result : []));
  if (results.length === 0) return undefined;
  return Math.round((1000 * sumOf(results, ({ parts, maxParts }) => parts / maxParts)) / results.length) / 10;
}

/** Reads only these students' own items, so a page costs the same on a roster of any size. */
export async function describeStudents(group: Group, userIds: string[], held: LiveClass[], now: number) {
  const [members, profiles, completed, sittings] = await Promise.all([
    findMembers(group.id, userIds),
    findProfiles(userIds),
    findProgressIn(
      userIds,
      group.courses.map(({ id }) => id),
    ),
    pMap(userIds, (userId) => findSittings(userId, group), { concurrency: 25 }),
  ]);
  const items = group.courses.flatMap(itemsOf);
  const lastTest = lastTestOf(group, now);
  return members.flatMap((member, at): RosterStudent[] => {
    const [profile, sat = []] = [profiles[at], sittings[at]];
    if (!member || !profile) return [];
    const classes = classesOf(member, held);
    const last = sat.find(({ testId }) => testId === lastTest?.id);
    return [
      {
        id: profile.id,
        name: profile.name,
        email: profile.email,
        phone: profile.phone,
        joinedAt: member.joinedAt,
        percent: measureProgress(items, completed[at] ?? []).overallPercentage,
        visitedAt: member.visitedAt,
        attendance: group.batch && {
          present: classes.filter((each) => each.isPresent).length,
          held: classes.length,
        },
        lastTest:
          lastTest && (last || member.joinedAt < lastTest.endsAt)
            ? { hasSat: !!last, score: last?.result && scoreOf(last.result) }
            : undefined,
        averagePercent: averageOf(sat),
        endsAt: member.endsAt || undefined,
      },
    ];
  });
}
