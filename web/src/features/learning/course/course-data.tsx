import type { CourseOutline } from '#shared/content/catalog/api';
import { isTestSeries } from '@/lib/catalog';
import { useProducts } from '@/lib/products';
import { site } from '@/lib/site';

/** Describes the course to search engines, in schema.org's terms. */
export function CourseJsonLd({ course }: { course: CourseOutline }) {
  const { name, description, path, poster, durationSeconds, instructors, chapters } = course;
  const absolute = (address: string) => new URL(address, location.origin).href;
  const paid = chapters.flatMap(({ items }) => items.map((item) => item.paid));
  const category = paid.every(Boolean) ? 'Subscription' : paid.some(Boolean) ? 'Partially Free' : 'Free';
  const product = useProducts().data?.find(({ id }) => id === course.id);
  const sale = product && { category: 'Paid', price: product.price / 100, priceCurrency: 'INR' };
  const data = {
    '@context': 'https://schema.org',
    '@type': 'Course',
    name,
    description: description || name,
    url: absolute(path),
    image: poster && absolute(poster),
    provider: { '@type': 'Organization', name: site.brand.name, url: location.origin },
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
  // A crawler serialises and re-parses the page, and "</script>" in a name would then end the tag.
  return <script type="application/ld+json">{JSON.stringify(data).replaceAll('<', '\\u003c')}</script>;
}
