import { parseId } from '#shared/content/catalog/ids';
import { findCachedCourse, lectureCards } from '../../content/catalog';
import { NotFound } from '../../platform/errors';

export async function findLecture(id: string) {
  const course = await findCachedCourse(parseId(id).courseId);
  return course && lectureCards(course).find((lecture) => lecture.id === id);
}

/** A withdrawn lecture's comments stay stored, and reappear if it is published again. */
export async function loadLecture(id: string) {
  const lecture = await findLecture(id);
  if (!lecture) throw new NotFound('That lecture');
  return lecture;
}
