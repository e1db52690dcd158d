import { DROP_OFF_DAYS } from '#shared/admin/statistics/rules';
import { DAY } from '#shared/time';
import type { CourseProgress } from '../../learning/items';
import type { CoEnrolment, DropOff } from './store';

const MAX_RELATED_COURSES = 6;

/** A student who has sampled every course says little about any pair, and costs quadratic time. */
const MAX_COURSES_PAIRED = 30;

/** A pair from a single student is no pattern, and showing it would leak their choices. */
const MIN_SHARED_STUDENTS = 2;

const increment = (counts: Record<string, number>, name: string) => (counts[name] = (counts[name] ?? 0) + 1);

export class ProgressTally {
  readonly active = { day: 0, week: 0, month: 0 };
  /** The students who opened a lecture in the last 30 days. */
  readonly activeIds: string[] = [];
  readonly courses;

  constructor(
    lectureIds: Map<string, string[]>,
    readonly now: number,
  ) {
    this.courses = new Map(
      Array.from(lectureIds, ([id, lectures]) => [
        id,
        { id, lectures, begun: 0, finished: 0, left: {} as DropOff, shared: {} as Record<string, number> },
      ]),
    );
  }

  /** Adds one student, given their progress in all of their courses. */
  add(progress: CourseProgress[], userId: string) {
    const idle = this.now - Math.max(...progress.map(({ lastWatchedAt = 0 }) => lastWatchedAt));
    if (idle < DAY) this.active.day++;
    if (idle < 7 * DAY) this.active.week++;
    if (idle < 30 * DAY) this.active.month = this.activeIds.push(userId);

    const paired = progress.length > MAX_COURSES_PAIRED ? [] : progress.map(({ courseId }) => courseId);
    for (const { courseId, completed, lastLectureId, lastWatchedAt = 0 } of progress) {
      const course = this.courses.get(courseId);
      if (!course) continue;
      course.begun++;
      if (course.lectures.every((id) => completed?.has(id))) course.finished++;
      else if (lastLectureId && this.now - lastWatchedAt > DROP_OFF_DAYS * DAY)
        increment(course.left, lastLectureId);
      for (const other of paired) if (other !== courseId) increment(course.shared, other);
    }
  }

  company(): CoEnrolment {
    const courses = [...this.courses.values()].filter(({ begun }) => begun > 0);
    // Normalize by course size, or the largest course would be related to every other.
    const companionsOf = (shared: Record<string, number>) =>
      courses
        .map(({ id, begun }) => ({
          id,
          count: shared[id] ?? 0,
          weight: (shared[id] ?? 0) / Math.sqrt(begun),
        }))
        .filter(({ count }) => count >= MIN_SHARED_STUDENTS)
        .toSorted((a, b) => b.weight - a.weight)
        .slice(0, MAX_RELATED_COURSES)
        .map(({ id }) => id);
    return {
      popular: courses.toSorted((a, b) => b.begun - a.begun).map(({ id }) => id),
      together: Object.fromEntries(courses.map(({ id, shared }) => [id, companionsOf(shared)])),
    };
  }
}
