import { hasRole } from '#shared/accounts/roles';
import { isCourseGroup } from '#shared/teaching/roster/rules';
import { type Course, findPublishedCourses, itemsOf, testOf } from '../../content/catalog';
import type { Caller } from '../../platform/caller';
import { NotFound } from '../../platform/errors';
import { type Batch, findBatch, teaches } from '../batches';

/** What has a roster: a batch, or a course. */
export interface Group {
  id: string;
  name: string;
  /** Those that are published. */
  courses: Course[];
  batch?: Batch;
}

export async function findGroup(id: string): Promise<Group | undefined> {
  const batch = isCourseGroup(id) ? undefined : await findBatch(id);
  if (!batch && !isCourseGroup(id)) return undefined;
  const courses = await findPublishedCourses(batch?.courseIds ?? [id]);
  const name = (batch ?? courses[0])?.name;
  return name === undefined ? undefined : { id, name, courses, batch };
}

/** A course's roster has students of every batch and of none, so only an admin may see it. */
export async function getTaughtGroup(user: Caller, id: string) {
  const group = await findGroup(id);
  if (!group || !(group.batch ? teaches(user, group.batch) : hasRole(user.roles, 'admin')))
    throw new NotFound('That roster');
  return group;
}

/** `endsAt` is when it closes or, if that is sooner, falls due for the batch. */
export const testsOf = ({ courses, batch }: Pick<Group, 'courses' | 'batch'>) =>
  courses.flatMap(itemsOf).flatMap((item) => {
    const { closesAt = Infinity } = testOf(item)?.settings ?? {};
    const endsAt = Math.min(closesAt, batch?.dates[item.id]?.dueAt ?? Infinity);
    return testOf(item) ? { id: item.id, name: item.name, endsAt } : [];
  });

/** A batch has not missed a test that ended before it began. */
export const lastTestOf = (group: Group, now: number) =>
  testsOf(group)
    .filter(({ endsAt }) => endsAt <= now && endsAt > (group.batch?.startsAt ?? 0))
    .toSorted((a, b) => a.endsAt - b.endsAt)
    .at(-1);
