import type { CourseOutline } from '#shared/content/catalog/api';
import { languageOf } from '#shared/text/content-languages';
import { formatList, t } from '#shared/text/messages';
import { isTestSeries } from '@/lib/catalog';
import { useProducts } from '@/lib/products';
import { site } from '@/lib/site';
import { academySchema } from '@/ui/head';

/** Search engines read these, in English only. */
const SCHEMA_TERMS = {
  free: 'Free',
  partlyFree: 'Partially Free',
  subscription: 'Subscription',
  paid: 'Paid',
  online: 'Online',
};

/** For link previews and search results. A course imported from a table has no description of its own. */
export function describeCourse(course: CourseOutline) {
  const { description, name, lectureCount, quizCount, testCount = 0, instructors } = course;
  if (description) return description;
  const contents = formatList([
    ...(lectureCount > 0
      ? [t('{count, plural, one {# lecture} other {# lectures}}', { count: lectureCount })]
      : []),
    ...(quizCount > 0 ? [t('{count, plural, one {# quiz} other {# quizzes}}', { count: quizCount })] : []),
    ...(testCount > 0 ? [t('{count, plural, one {# test} other {# tests}}', { count: testCount })] : []),
  ]);
  const teachers = formatList(instructors.map((teacher) => teacher.name));
  return t(teachers ? '{name}: {contents} by {teachers} at {academy}.' : '{name}: {contents} at {academy}.', {
    name,
    contents: contents || t('a course'),
    teachers,
    academy: site.brand.name,
  });
}

/** Describes the course to search engines, in schema.org's terms. */
export function useCourseSchema(course: CourseOutline) {
  const { durationSeconds, instructors, chapters } = course;
  const paid = chapters.flatMap(({ items }) => items.map((item) => item.paid));
  const category = paid.every(Boolean)
    ? SCHEMA_TERMS.subscription
    : paid.some(Boolean)
      ? SCHEMA_TERMS.partlyFree
      : SCHEMA_TERMS.free;
  const product = useProducts().data?.find(({ id }) => id === course.id);
  const sale = product && { category: SCHEMA_TERMS.paid, price: product.price / 100, priceCurrency: 'INR' };
  const hasLength = durationSeconds > 0 && !isTestSeries(course);
  return {
    '@type': 'Course',
    inLanguage: languageOf(course),
    provider: academySchema(),
    offers: [{ '@type': 'Offer', category, ...sale }],
    hasCourseInstance: [
      {
        '@type': 'CourseInstance',
        courseMode: SCHEMA_TERMS.online,
        courseWorkload: hasLength ? `PT${Math.ceil(durationSeconds / 60)}M` : undefined,
        instructor: instructors.map((teacher) => ({ '@type': 'Person', name: teacher.name })),
      },
    ],
    syllabusSections: chapters.map((chapter) => ({ '@type': 'Syllabus', name: chapter.name })),
  };
}
