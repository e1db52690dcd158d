import type { ListedTest } from '#shared/assessment/tests/api';
import { phaseAt, scheduleOf } from '#shared/assessment/tests/schedule';
import { parseId } from '#shared/content/catalog/ids';
import { coursePath } from '#shared/content/catalog/paths';
import { HOUR } from '#shared/time';
import {
  type Course,
  findCachedCourse,
  findCourse,
  findInCourse,
  outlineItem,
  testOf,
} from '../../content/catalog';
import { NotFound } from '../../platform/errors';
import { now } from '../../platform/runtime';
import { CONSISTENT } from '../../platform/table';
import { findTestState, type TestState } from './state';

/** A test as its course and its state have it now. */
export function describeTest(published: Course | undefined, id: string, state: TestState) {
  const found = findInCourse(published, id, testOf);
  if (!found) return undefined;
  const { course, chapter, item, source } = found;
  const schedule = scheduleOf(source.settings, state.extendedTo);
  const byClock = phaseAt(schedule, now());
  // A test that nobody sat may be given new dates after its results time.
  const isReleased = byClock === 'closed' && (state.releasedAt ?? -1) >= (schedule.closesAt ?? 0);
  const phase: ListedTest['phase'] = isReleased ? 'released' : byClock;
  return {
    ...outlineItem(course, chapter, item),
    ...source,
    course: { id: course.id, name: course.name, path: coursePath(course) },
    schedule,
    phase,
    state,
  };
}

export type PublishedTest = NonNullable<ReturnType<typeof describeTest>>;

/** For students' requests. */
export async function findCachedTest(id: string) {
  const [course, state] = await Promise.all([findCachedCourse(parseId(id).courseId), findTestState(id)]);
  return describeTest(course, id, state);
}

/** The state is read first, so that a write under its lock never undoes what was derived from a later publication. */
export async function findLatestTest(id: string) {
  const state = await findTestState(id);
  return describeTest(await findCourse(parseId(id).courseId, CONSISTENT), id, state);
}

export function requireTest(test: PublishedTest | undefined) {
  if (!test) throw new NotFound('That test');
  return test;
}

/** When a candidate's time to challenge keys ends. Without a closing time, it runs from their own start. */
export function challengeEndOf({ releasedAt, closesAt, challengeHours = 0 }: TestState, startedAt: number) {
  const from = closesAt === undefined ? startedAt : releasedAt;
  return from === undefined || challengeHours === 0 ? 0 : from + challengeHours * HOUR;
}
