import { catalogApi } from '#shared/content/catalog/api';
import { NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { courseOutline } from './outline';
import { salesPageOf } from './sales-page';
import { findCachedCourse } from './store';

async function requireCourse(id: string) {
  const course = await findCachedCourse(id);
  if (!course) throw new NotFound('That course');
  return course;
}

export const getCourse = handle(catalogApi.getCourse, async ({ input }) =>
  courseOutline(await requireCourse(input.id)),
);

export const getSalesPage = handle(catalogApi.getSalesPage, async ({ input }) =>
  salesPageOf(await requireCourse(input.id)),
);
