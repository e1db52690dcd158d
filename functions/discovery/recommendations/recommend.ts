import { type Recommendation, recommendationsApi } from '#shared/discovery/recommendations/api';
import { findCoEnrolment } from '../../admin/statistics';
import { findQuizRecords } from '../../assessment/grading';
import { findCachedCourses, findCachedCatalog } from '../../content/catalog';
import { listProgress } from '../../learning/items';
import { handle } from '../../platform/http/handle';
import { nextLectures, otherCourses, weakChapters } from './sources';

const MAX_RECOMMENDED = { items: 6, lectures: 3, chapters: 2 };

/** Only the most recently watched courses are loaded in full. */
const RECENT_COURSES = 6;

const distinct = (items: Recommendation[]) =>
  items.filter(
    (item, place) => items.findIndex(({ id, path }) => id === item.id || path === item.path) === place,
  );

export const recommend = handle(recommendationsApi.recommend, async ({ user }) => {
  const [progress, records, { cards }, company] = await Promise.all([
    listProgress(user.id),
    findQuizRecords(user.id),
    findCachedCatalog(),
    findCoEnrolment(),
  ]);
  const recent = progress
    .toSorted((a, b) => (b.lastWatchedAt ?? 0) - (a.lastWatchedAt ?? 0))
    .slice(0, RECENT_COURSES);
  const courses = await findCachedCourses(recent.map(({ courseId }) => courseId));
  const begun = recent.flatMap(({ completed = new Set<string>(), lastLectureId }, place) => {
    const course = courses[place];
    return course ? { course, completed, lastLectureId } : [];
  });
  const unbegun = cards.filter(({ id }) => !progress.some(({ courseId }) => courseId === id));

  const items = distinct([
    ...distinct(weakChapters(begun, records)).slice(0, MAX_RECOMMENDED.chapters),
    ...nextLectures(begun).slice(0, MAX_RECOMMENDED.lectures),
    ...otherCourses(unbegun, begun, company),
  ]);
  return { items: items.slice(0, MAX_RECOMMENDED.items) };
});
