import { parseId } from '#shared/content/catalog/ids';
import { phrase } from '#shared/text/messages';
import { findPublishedCourses } from '../../content/catalog';
import type { Caller } from '../../platform/caller';
import { ApiError } from '../../platform/errors';
import { findBatchesOf } from './scope';
import type { Batch } from './store';

class NotOpenYet extends ApiError {
  constructor(opensAt: number) {
    super(
      403,
      'not_open_yet',
      phrase('This opens for your batch on {at, date, day} at {at, time, clock} IST.', { at: opensAt }),
    );
  }
}

/** A test's own date replaces its chapter's. */
export const opensAtFor = ({ dates }: Batch, chapterId: string, itemId: string) =>
  dates[itemId]?.opensAt ?? dates[chapterId]?.opensAt;

/** When each item opens that is still closed to this student. Of two batches with the course, the earlier counts. */
export async function findOpenings(user: Caller | undefined, now: number, onlyCourseId?: string) {
  const batches = await findBatchesOf(user, now);
  const courseIds = batches
    .flatMap(({ dates }) => Object.entries(dates))
    .flatMap(([id, { opensAt = 0 }]) => (opensAt > now ? parseId(id).courseId : []))
    .filter((id) => onlyCourseId === undefined || id === onlyCourseId);
  const courses = await findPublishedCourses(courseIds);
  const openings = new Map<string, number>();
  for (const course of courses) {
    const own = batches.filter((batch) => batch.courseIds.includes(course.id));
    // A batch that has ended would otherwise open everything to a student who repeats the year.
    const current = own.filter(({ endsAt }) => endsAt > now);
    for (const chapter of current.length > 0 ? course.chapters : [])
      for (const { id } of chapter.items) {
        const opensAt = Math.min(...current.map((batch) => opensAtFor(batch, chapter.id, id) ?? 0));
        if (opensAt > now) openings.set(id, opensAt);
      }
  }
  return openings;
}

export async function requireOpened(itemId: string, { user, now }: { user?: Caller; now: number }) {
  const opensAt = (await findOpenings(user, now, parseId(itemId).courseId)).get(itemId);
  if (opensAt) throw new NotOpenYet(opensAt);
}
