import type { SalesPage } from '#shared/content/catalog/api';
import { findFaculty } from './faculty/store';
import { type Course, sampleOf } from './model';
import { loadSalesCopy } from './sales-copy';
import { lectureCards } from './views';

export async function salesPageOf(course: Course): Promise<SalesPage> {
  const sampleId = sampleOf(course)?.id;
  if (!course.salesCopyVersion && !sampleId) return { about: '', outcomes: [], teachers: [], faq: [] };
  const [{ about, outcomes, faq }, teachers, { renderProse, renderFaq }] = await Promise.all([
    loadSalesCopy(course),
    findFaculty(course.instructorIds),
    import('#shared/text/prose'),
  ]);
  return {
    about: renderProse(about, 3),
    outcomes,
    sample: lectureCards(course).find(({ id }) => id === sampleId),
    teachers,
    faq: renderFaq(faq),
  };
}
