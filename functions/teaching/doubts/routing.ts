import { hasRole } from '#shared/accounts/roles';
import { PRACTICE } from '#shared/teaching/doubts/rules';
import { SECOND } from '#shared/time';
import { type Caller, findAccessOf } from '../../platform/caller';
import { now as currentTime, perFunction } from '../../platform/runtime';
import { CONSISTENT } from '../../platform/table';
import { type Batch, listCachedBatches, memberUntil } from '../batches';
import type { Queue } from './model';
import { listCourseTeachers } from './teacher-store';

type Student = Pick<Caller, 'batches' | 'fuel'>;

/** Practice belongs to no course, so every batch has it. */
export const coursesOf = ({ courseIds }: Batch) => [...courseIds, PRACTICE];

export async function filterActiveTeachers(userIds: string[]) {
  const accessOf = await findAccessOf(userIds, CONSISTENT);
  return userIds.filter((id) => hasRole(accessOf(id).roles, 'teacher') && !accessOf(id).suspended);
}

const TEACHERS_CACHE_TIME = 30 * SECOND;

const cache = perFunction((): { copy?: { listed: string; until: number; active: Set<string> } } => ({}));

/** Cached, since it costs a read for each teacher. A caller's own role is never taken from here. */
async function findActiveTeachers(userIds: string[]) {
  const listed = userIds.join();
  const { copy } = cache();
  if (copy?.listed === listed && copy.until > currentTime()) return copy.active;
  const active = new Set(await filterActiveTeachers(userIds));
  cache().copy = { listed, until: currentTime() + TEACHERS_CACHE_TIME, active };
  return active;
}

/** Who gets which doubts now. */
export async function loadRouting() {
  const [batches, named] = await Promise.all([listCachedBatches(), listCourseTeachers()]);
  const listed = new Set([...batches, ...named].flatMap(({ teacherIds }) => teacherIds));
  const active = await findActiveTeachers([...listed]);
  const teachersIn = (group?: { teacherIds: string[] }) =>
    group?.teacherIds.filter((id) => active.has(id)) ?? [];

  const staffedBatches = batches
    .filter((batch) => teachersIn(batch).length > 0)
    .toSorted((a, b) => b.endsAt - a.endsAt);
  const batchesWith = (courseId: string) =>
    staffedBatches.filter((batch) => coursesOf(batch).includes(courseId));

  /** Once a batch is gone, or has lost its teachers or the course, its doubts fall to the course's teachers. */
  const teachersOf = ({ courseId, batchId }: Queue) =>
    teachersIn(
      batchesWith(courseId).find(({ id }) => id === batchId) ??
        named.find((each) => each.courseId === courseId),
    );

  const mayAnswer = ({ id, roles }: Caller, queue: Queue) =>
    hasRole(roles, 'admin') || (hasRole(roles, 'teacher') && teachersOf(queue).includes(id));

  const staffedQueues: Queue[] = [
    ...named.filter((each) => teachersIn(each).length > 0).map(({ courseId }) => ({ courseId })),
    ...staffedBatches.flatMap((batch) =>
      coursesOf(batch).map((courseId) => ({ courseId, batchId: batch.id })),
    ),
  ];

  return {
    named,
    batchesWith,
    teachersIn,
    teachersOf,
    mayAnswer,
    courseIds: [...new Set(staffedQueues.map(({ courseId }) => courseId))],
    coursesTaughtBy: (user: Caller) => [
      ...new Set(staffedQueues.filter((queue) => mayAnswer(user, queue)).map(({ courseId }) => courseId)),
    ],
    /** Of two batches with the course, the one that ends later gets the doubt. */
    queueFor: (student: Student, courseId: string, now: number): Queue => ({
      courseId,
      batchId: batchesWith(courseId).find(({ id }) => memberUntil(student, id) > now)?.id,
    }),
  };
}

export type Routing = Awaited<ReturnType<typeof loadRouting>>;

/** Any of a course's teachers looks after its published answers, whichever batch they teach. */
export const teachesCourse = (routing: Routing, user: Caller, courseId: string) =>
  hasRole(user.roles, 'admin') || routing.coursesTaughtBy(user).includes(courseId);
