import { catalogApi } from '#shared/content/catalog/api';
import { NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { courseOutline } from './outline';
import { findBusyCourse } from './store';

export const getCourse = handle(catalogApi.getCourse, async ({ input }) => {
  const course = await findBusyCourse(input.id);
  if (!course) throw new NotFound('That course');
  return courseOutline(course);
});
