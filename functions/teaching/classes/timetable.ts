import { coursePath } from '#shared/content/catalog/paths';
import { classesApi, type TimetableEvent } from '#shared/teaching/classes/api';
import { joinableUntil, MAX_CLASS_MINUTES, timeOf } from '#shared/teaching/classes/rules';
import { DAY, HOUR, istDayNumber, MINUTE } from '#shared/time';
import { findProfiles } from '../../accounts/account';
import { listEntries } from '../../assessment/tests';
import { handle } from '../../platform/http/handle';
import {
  type Batch,
  findBatchesOf,
  findOpenings,
  listCachedBatches,
  listMemberships,
  memberUntil,
} from '../batches';
import { eventsOf, findCoursesOf } from './events';
import { findClassesFrom, listClasses } from './store';

const WEEK = 7 * DAY;

/** Enough to get past a day's classes and a week of cancelled ones. */
const CLASSES_READ = 25;

const MOST_OF_A_KIND = 4;

/** Returns a function that adds to events whether the student sat or joined each. */
async function loadOwnRecord(userId: string, batches: Batch[]) {
  const [entries, memberships] =
    batches.length > 0 ? await Promise.all([listEntries(userId), listMemberships(userId)]) : [[], []];
  const sat = new Set(entries.flatMap(({ testId, countedId }) => (countedId ? testId : [])));
  const attended = new Map(memberships.map((each) => [each.groupId, each.attended]));
  return (events: TimetableEvent[]) =>
    events.map((event) => ({
      ...event,
      hasSat: sat.has(event.id),
      hasJoined: attended.get(event.batchId)?.has(event.id),
    }));
}

/** Today's classes, cancelled ones too, and the next one if none is left today. */
function nextClasses(events: TimetableEvent[], now: number) {
  const coming = events.filter((event) => event.kind === 'class').filter((live) => joinableUntil(live) > now);
  const next = coming.find(({ isCancelled }) => !isCancelled);
  return coming.filter((live) => live === next || istDayNumber(live.startsAt) <= istDayNumber(now));
}

/** An overdue test stays for a week, if it can still be sat. */
const dueTests = (events: TimetableEvent[], now: number) =>
  events
    .filter((event) => event.kind === 'test')
    .filter((test) => !test.hasSat && (test.closesAt ?? Infinity) > now && timeOf(test) < now + WEEK)
    .filter((test) => (test.dueAt ?? timeOf(test)) > now - WEEK)
    .toSorted((a, b) => (a.dueAt ?? Infinity) - (b.dueAt ?? Infinity));

export const getToday = handle(classesApi.getToday, async ({ user, now }) => {
  const batches = (await findBatchesOf(user, now)).filter(({ endsAt }) => endsAt > now);
  const earliest = now - MAX_CLASS_MINUTES * MINUTE - HOUR;
  const [withOwnRecord, courses, ...classes] = await Promise.all([
    loadOwnRecord(user.id, batches),
    findCoursesOf(batches),
    ...batches.map(({ id }) => findClassesFrom(id, earliest, CLASSES_READ)),
  ]);
  const events = withOwnRecord(eventsOf(batches, courses, classes.flat()));
  const opened = events.filter(
    (event) => event.kind === 'chapter' && event.opensAt <= now && event.opensAt > now - WEEK,
  );
  return {
    events: [
      ...nextClasses(events, now),
      ...dueTests(events, now).slice(0, MOST_OF_A_KIND),
      ...opened.toReversed().slice(0, MOST_OF_A_KIND),
    ],
  };
});

export const getTimetable = handle(classesApi.getTimetable, async ({ user, now }) => {
  const all = user.batches ? (await listCachedBatches()).filter(({ id }) => user.batches?.[id]) : [];
  const batches = all.filter(({ id }) => memberUntil(user, id) > now);
  const [withOwnRecord, courses, teachers, ...classes] = await Promise.all([
    loadOwnRecord(user.id, batches),
    findCoursesOf(all),
    findProfiles(all.flatMap(({ teacherIds }) => teacherIds)),
    ...batches.map(({ id }) => listClasses(id)),
  ]);
  return {
    batches: all.map((batch) => ({
      ...batch,
      hasLapsed: !batches.includes(batch),
      teachers: batch.teacherIds.flatMap((id) => teachers.find((each) => each?.id === id)?.name ?? []),
      courses: courses
        .filter(({ id }) => batch.courseIds.includes(id))
        .map((course) => ({ name: course.name, path: coursePath(course) })),
    })),
    events: withOwnRecord(eventsOf(batches, courses, classes.flat())),
  };
});

export const getOpenings = handle(classesApi.getOpenings, async ({ user, now }) => ({
  openings: Object.fromEntries(await findOpenings(user, now)),
}));
