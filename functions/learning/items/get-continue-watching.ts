import { learningApi } from '#shared/learning/items/api';
import { lectureToContinue } from '#shared/learning/items/next-lecture';
import { measureProgress } from '#shared/learning/items/progress';
import { findCachedCourses, itemsOf, lectureCards } from '../../content/catalog';
import { handle } from '../../platform/http/handle';
import { findViewings, listProgress } from './store';

const MAX_COURSES = 6;

export const getContinueWatching = handle(learningApi.getContinueWatching, async ({ user }) => {
  const recent = (await listProgress(user.id))
    .filter((progress) => progress.lastLectureId)
    .toSorted((a, b) => (b.lastWatchedAt ?? 0) - (a.lastWatchedAt ?? 0))
    .slice(0, MAX_COURSES);
  const [courses, viewings] = await Promise.all([
    findCachedCourses(recent.map((progress) => progress.courseId)),
    findViewings(
      user.id,
      recent.flatMap((progress) => progress.lastLectureId ?? []),
    ),
  ]);

  return {
    lectures: recent.flatMap(({ completed = new Set<string>(), lastLectureId }, index) => {
      const course = courses[index];
      const lecture = course && lectureToContinue(lectureCards(course), completed, lastLectureId);
      if (!lecture) return [];
      return {
        ...lecture,
        positionSeconds: lecture.id === lastLectureId ? (viewings[index]?.positionSeconds ?? 0) : 0,
        coursePercentage: measureProgress(itemsOf(course), completed).overallPercentage,
      };
    }),
  };
});
