import { parseId } from '#shared/content/catalog/ids';
import { coursePath } from '#shared/content/catalog/paths';
import { findCachedCourse, outlineItem, findQuizInCourse } from '../../content/catalog';
import { NotFound } from '../../platform/errors';

export async function getPublishedQuiz(id: string) {
  const found = findQuizInCourse(await findCachedCourse(parseId(id).courseId), id);
  if (!found) throw new NotFound('That quiz');
  const { course, chapter, quiz, source } = found;
  return {
    ...outlineItem(course, chapter, quiz),
    ...source,
    course: { id: course.id, name: course.name, path: coursePath(course) },
  };
}
