import type { CourseOutline } from '#shared/content/catalog/api';
import { pluralize } from '#shared/pluralize';
import { t } from '#shared/text/messages';
import { isTestSeries } from '@/lib/catalog';
import { useProducts } from '@/lib/products';
import { site } from '@/lib/site';
import { academySchema } from '@/ui/head';

/** For link previews and search results. A course imported from a table has no description of its own. */
export function describeCourse(course: CourseOutline) {
  const { description, name, lectureCount, quizCount, testCount = 0, instructors } = course;
  if (description) return description;
  const list = new Intl.ListFormat('en-IN');
  const contents = list.format([
    ...(lectureCount > 0 ? [pluralize(lectureCount, 'lecture')] : []),
    ...(quizCount > 0 ? [pluralize(quizCount, 'quiz', 'quizzes')] : []),
    ...(testCount > 0 ? [pluralize(testCount, 'test')] : []),
  ]);
  const teachers = list.format(instructors.map((teacher) => teacher.name));
  return `${name}: ${contents || 'a course'}${teachers && ` by ${teachers}`} at ${site.brand.name}.`;
}

/** Describes the course to search engines, in schema.org's terms. */
export function useCourseSchema(course: CourseOutline) {
  const { durationSeconds, instructors, chapters } = course;
  const paid = chapters.flatMap(({ items }) => items.map((item) => item.paid));
  const category = paid.every(Boolean)
    ? t('Subscription')
    : paid.some(Boolean)
      ? t('Partially Free')
      : t('Free');
  const product = useProducts().data?.find(({ id }) => id === course.id);
  const sale = product && { category: t('Paid'), price: product.price / 100, priceCurrency: 'INR' };
  const hasLength = durationSeconds > 0 && !isTestSeries(course);
  return {
    '@type': 'Course',
    provider: academySchema(),
    offers: [{ '@type': 'Offer', category, ...sale }],
    hasCourseInstance: [
      {
        '@type': 'CourseInstance',
        courseMode: t('Online'),
        courseWorkload: hasLength ? `PT${Math.ceil(durationSeconds / 60)}M` : undefined,
        instructor: instructors.map((teacher) => ({ '@type': 'Person', name: teacher.name })),
      },
    ],
    syllabusSections: chapters.map((chapter) => ({ '@type': 'Syllabus', name: chapter.name })),
  };
}
