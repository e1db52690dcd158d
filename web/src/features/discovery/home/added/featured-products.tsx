import { t } from '#shared/text/messages';
import { BundleCard } from '@/features/learning/course/bundle-card';
import { CourseCard } from '@/features/learning/course/cards';
import { useCatalog } from '@/lib/catalog';
import { useProducts } from '@/lib/products';
import { LoadedStrip } from '../strip';

/** A course that is no longer published, or a bundle that is off sale, is left out. */
export function FeaturedProducts({ title, ids }: { title: string; ids: string[] }) {
  const products = useProducts().data;
  return (
    <LoadedStrip title={title} what={t('the featured courses')} query={useCatalog()}>
      {({ streams }) => {
        const courses = new Map(streams.flatMap((stream) => stream.courses).map((each) => [each.id, each]));
        return [...new Set(ids)].flatMap((id) => {
          const course = courses.get(id);
          const bundle = products?.find((each) => each.id === id);
          if (course) return <CourseCard key={id} course={course} />;
          const poster = bundle?.courseIds.map((each) => courses.get(each)?.poster).find(Boolean);
          return bundle ? <BundleCard key={id} bundle={bundle} poster={poster} /> : [];
        });
      }}
    </LoadedStrip>
  );
}
