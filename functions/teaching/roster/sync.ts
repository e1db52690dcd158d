import { accessUntil, FOR_LIFE } from '#shared/commerce/entitlements/access';
import { parseId } from '#shared/content/catalog/ids';
import { groupBy } from '#shared/group-by';
import { isCourseGroup } from '#shared/teaching/roster/rules';
import { istDayNumber } from '#shared/time';
import { findDeletion, findProfile } from '../../accounts/account';
import { listEntries } from '../../assessment/tests';
import { loadHoldings } from '../../commerce/entitlements';
import { findCachedCatalog, findPublishedCourses } from '../../content/catalog';
import { listProgress } from '../../learning/items';
import { findAccess, replaceSummary } from '../../platform/caller';
import { invalidate } from '../../platform/invalidations';
import { now } from '../../platform/runtime';
import { retryOnStaleRead, stableJson, transact, type Write } from '../../platform/table';
import type { TaskPayloads } from '../../platform/tasks/kinds';
import {
  type Batch,
  listBatches,
  listMemberships,
  type Member,
  type MemberFacts,
  membershipsOf,
  memberUntil,
  removeMember,
  saveMember,
} from '../batches';
import { testsOf } from './group';

type Visit = TaskPayloads['syncStudent']['visit'];

/** The rows are read first, so a sync that read older facts than another's fails on their revision. */
async function loadStudent(userId: string, batches: Batch[]) {
  const rows = await listMemberships(userId);
  const [holdings, profile, deletion, access, progress, entries, { cards }] = await Promise.all([
    loadHoldings(userId),
    findProfile(userId),
    findDeletion(userId),
    findAccess(userId),
    listProgress(userId),
    listEntries(userId),
    findCachedCatalog(),
  ]);
  if (!profile || deletion?.erasing) return undefined;
  const sat = entries.filter(({ countedId }) => countedId);
  const tested = await findPublishedCourses(sat.map(({ testId }) => parseId(testId).courseId));
  const holder = { ...access, batches: membershipsOf(holdings.entitlements, batches) };
  return { rows, holdings, profile, access, holder, progress, sat, cards, tested };
}

type Student = NonNullable<Awaited<ReturnType<typeof loadStudent>>>;

interface Place {
  groupId: string;
  courseIds: string[];
  joinedAt: number;
  batch?: Batch;
}

/** A course's roster has those who hold it, and the other students who have begun it. */
function coursePlacesOf({ holdings, progress, rows, sat, access, profile }: Student, visit: Visit): Place[] {
  const begun = [
    ...rows.flatMap(({ groupId, visitedAt, joinedAt }) =>
      visitedAt ? { courseId: groupId, at: joinedAt } : [],
    ),
    ...progress.map(({ courseId, lastWatchedAt }) => ({ courseId, at: lastWatchedAt })),
    ...sat.map(({ testId, countedStartedAt }) => ({
      courseId: parseId(testId).courseId,
      at: countedStartedAt,
    })),
    ...(visit ? [visit] : []),
  ].filter(({ courseId }) => isCourseGroup(courseId));
  const held = holdings.entitlements.flatMap(({ courseIds, grantedAt, withdrawn }) =>
    withdrawn ? [] : courseIds.map((courseId) => ({ courseId, at: grantedAt })),
  );
  const reasons = groupBy([...held, ...(access?.roles?.length ? [] : begun)], ({ courseId }) => courseId);
  return [...reasons].map(([groupId, own]) => ({
    groupId,
    courseIds: [groupId],
    joinedAt: Math.min(...own.map(({ at }) => at ?? profile.createdAt)),
  }));
}

/** A student joins when they reach the roster. Their entitlement may be far older, as when they change batch. */
const batchPlacesOf = ({ holder }: Student, batches: Batch[]): Place[] =>
  batches
    .filter(({ id }) => holder.batches?.[id])
    .map((batch) => ({ groupId: batch.id, courseIds: batch.courseIds, joinedAt: now(), batch }));

/** A member who was added with nothing has no end of their own, so that of their courses is shown. */
function endOf({ holder, cards }: Student, { batch, courseIds }: Place) {
  const own = batch && memberUntil(holder, batch.id);
  if (own !== undefined && own < FOR_LIFE) return own;
  const outsideFuel = (id: string) => cards.find((card) => card.id === id)?.outsideFuel;
  return Math.max(
    ...courseIds.map((id) => accessUntil(holder, { id, paid: true, outsideFuel: outsideFuel(id) })),
  );
}

function factsOf(student: Student, place: Place, row?: Member): MemberFacts {
  const joinedAt = row && !row.isFormer ? row.joinedAt : place.joinedAt;
  const courses = student.tested.filter(({ id }) => place.courseIds.includes(id));
  const ends = testsOf({ courses, batch: place.batch })
    .filter(({ id, endsAt }) => endsAt < Infinity && student.sat.some(({ testId }) => testId === id))
    .map(({ endsAt }) => endsAt);
  return {
    name: student.profile.name,
    joinedAt,
    endsAt: endOf(student, place),
    testedUntil: Math.max(joinedAt, ...ends),
  };
}

function lastVisitOf({ rows, progress, sat }: Student, { courseIds }: Place, visit: Visit) {
  const visits = [
    ...rows.map(({ groupId, visitedAt }) => ({ courseId: groupId, at: visitedAt })),
    ...progress.map(({ courseId, lastWatchedAt }) => ({ courseId, at: lastWatchedAt })),
    ...sat.map(({ testId, latestStartedAt }) => ({
      courseId: parseId(testId).courseId,
      at: latestStartedAt,
    })),
    ...(visit ? [visit] : []),
  ];
  return Math.max(0, ...visits.flatMap(({ courseId, at = 0 }) => (courseIds.includes(courseId) ? at : [])));
}

function planPlace(student: Student, place: Place, visit: Visit): Write[] {
  const { groupId } = place;
  const { id: userId } = student.profile;
  const row = student.rows.find((each) => each.groupId === groupId);
  const facts = factsOf(student, place, row);
  const visitedAt = lastVisitOf(student, place, visit);
  const isSame = Object.entries(facts).every(([name, value]) => row?.[name as keyof MemberFacts] === value);
  const isListed = !!row && !row.isFormer;
  const isNewer = istDayNumber(visitedAt) > istDayNumber(row?.visitedAt ?? 0);
  if (isListed && isSame && !isNewer) return [];
  return saveMember({ groupId, userId }, facts, row, isNewer ? visitedAt : undefined);
}

/** The transactions that bring a student's batches and rosters into line with their other records. */
export async function planSync(userId: string, batches: Batch[], visit?: Visit): Promise<Write[][]> {
  const student = await loadStudent(userId, batches);
  if (!student) return [];
  const { holder, access, holdings, rows } = student;
  const places = [...coursePlacesOf(student, visit), ...batchPlacesOf(student, batches)];
  const exists = ({ groupId }: Member) => batches.some(({ id }) => id === groupId);
  const left = rows.filter((row) => !places.some(({ groupId }) => groupId === row.groupId));
  const hasMoved = stableJson(holder.batches ?? {}) !== stableJson(access?.batches ?? {});
  return [
    hasMoved
      ? [replaceSummary(userId, holdings.revision, { batches: holder.batches }), invalidate(userId, 'me')]
      : [],
    ...places.map((place) => planPlace(student, place, visit)),
    ...left.map((row) =>
      row.isFormer && exists(row) ? [] : removeMember(row, { keepAttendance: exists(row) }),
    ),
  ].filter((writes) => writes.length > 0);
}

/** For many students at once, pass the `batches`, freshly read. */
export const syncStudent = (userId: string, { visit, batches }: { visit?: Visit; batches?: Batch[] } = {}) =>
  retryOnStaleRead(async () => {
    for (const writes of await planSync(userId, batches ?? (await listBatches()), visit))
      await transact(writes);
  });
