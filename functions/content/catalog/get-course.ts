import { catalogApi } from '#shared/content/catalog/api';
import { NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { courseOutline } from './outline';
import { findCachedCourse } from './store';

export const getCourse = handle(catalogApi.getCourse, async ({ input }) => {
  const course = await findCachedCourse(input.id);
  if (!course) throw new NotFound('That course');
  return courseOutline(course);
});
