import type { CourseOutline } from '#shared/content/catalog/api';
import { isTestSeries } from '@/lib/catalog';
import { useProducts } from '@/lib/products';
import { academySchema } from '@/ui/head';

/** Describes the course to search engines, in schema.org's terms. */
export function useCourseSchema(course: CourseOutline) {
  const { durationSeconds, instructors, chapters } = course;
  const paid = chapters.flatMap(({ items }) => items.map((item) => item.paid));
  const category = paid.every(Boolean) ? 'Subscription' : paid.some(Boolean) ? 'Partially Free' : 'Free';
  const product = useProducts().data?.find(({ id }) => id === course.id);
  const sale = product && { category: 'Paid', price: product.price / 100, priceCurrency: 'INR' };
  return {
    '@type': 'Course',
    provider: academySchema(),
    offers: [{ '@type': 'Offer', category, ...sale }],
    hasCourseInstance: [
      {
        '@type': 'CourseInstance',
        courseMode: 'Online',
        courseWorkload: isTestSeries(course) ? undefined : `PT${Math.ceil(durationSeconds / 60)}M`,
        instructor: instructors.map((teacher) => ({ '@type': 'Person', name: teacher.name })),
      },
    ],
    syllabusSections: chapters.map((chapter) => ({ '@type': 'Syllabus', name: chapter.name })),
  };
}
