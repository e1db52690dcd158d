import { itemPath } from '#shared/content/catalog/paths';
import type { TimetableEvent } from '#shared/teaching/classes/api';
import { timeOf } from '#shared/teaching/classes/rules';
import { type Course, findPublishedCourses, itemCards, testOf } from '../../content/catalog';
import { type Batch, opensAtFor } from '../batches';
import type { LiveClass } from './store';

export const findCoursesOf = (batches: Batch[]) =>
  findPublishedCourses(batches.flatMap(({ courseIds }) => courseIds));

/** A test's own window still holds for a batch, whose dates can only narrow it. */
function datedEvents(batch: Batch, course: Course): TimetableEvent[] {
  return course.chapters.flatMap((chapter) => {
    const { opensAt } = batch.dates[chapter.id] ?? {};
    const first = chapter.items.find((item) => item.kind !== 'test');
    const opening =
      opensAt && first
        ? [
            {
              kind: 'chapter' as const,
              id: chapter.id,
              batchId: batch.id,
              title: chapter.name,
              opensAt,
              path: itemPath(course, chapter.name, first),
              courseName: course.name,
            },
          ]
        : [];
    const tests = chapter.items.flatMap((item) => {
      const own = testOf(item)?.settings;
      if (!own || (own.closesAt ?? Infinity) <= batch.startsAt) return [];
      const dueAt = Math.min(own.closesAt ?? Infinity, batch.dates[item.id]?.dueAt ?? Infinity);
      const test = {
        kind: 'test' as const,
        id: item.id,
        batchId: batch.id,
        title: item.name,
        path: itemPath(course, chapter.name, item),
        opensAt: Math.max(own.opensAt ?? 0, opensAtFor(batch, chapter.id, item.id) ?? 0) || undefined,
        dueAt: dueAt < Infinity ? dueAt : undefined,
        closesAt: own.closesAt,
      };
      return timeOf(test) > 0 && timeOf(test) < batch.endsAt ? test : [];
    });
    return [...opening, ...tests];
  });
}

/** The timetable of these batches, in order. A chapter or a test that two of them have is listed at its earlier time. */
export function eventsOf(batches: Batch[], courses: Course[], classes: LiveClass[]): TimetableEvent[] {
  const lectures = classes.some(({ lectureId }) => lectureId) ? courses.flatMap(itemCards) : [];
  const paths = new Map(lectures.map(({ id, path }) => [id, path]));
  const dated = batches
    .flatMap((batch) =>
      courses
        .filter(({ id }) => batch.courseIds.includes(id))
        .flatMap((course) => datedEvents(batch, course)),
    )
    .toSorted((a, b) => timeOf(b) - timeOf(a));
  const live = classes.map(({ id, batchId, title, startsAt, minutes, isCancelled, lectureId = '' }) => ({
    kind: 'class' as const,
    id,
    batchId,
    title,
    startsAt,
    minutes,
    isCancelled,
    recordingPath: paths.get(lectureId),
  }));
  return [...new Map(dated.map((event) => [event.id, event])).values(), ...live].toSorted(
    (a, b) => timeOf(a) - timeOf(b),
  );
}
