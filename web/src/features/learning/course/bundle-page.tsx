import { Skeleton, Stack, Text, Title } from '@mantine/core';
import { useParams } from 'react-router-dom';
import type { Holding } from '#shared/commerce/entitlements/api';
import type { ProductOffer } from '#shared/commerce/products/api';
import { describeEnd } from '#shared/commerce/products/validity';
import { sumOf } from '#shared/sum';
import { t } from '#shared/text/messages';
import { HeldNote, Offer } from '@/features/commerce/products/offer';
import { useHoldings } from '@/features/commerce/products/queries';
import { useStanding } from '@/features/commerce/products/standing';
import { BreadcrumbTrail } from '@/features/learning/items/breadcrumb-trail';
import { useNextExpiry } from '@/lib/access';
import { describeContents, useCatalog, usePublishedCourses } from '@/lib/catalog';
import { serverTime } from '@/lib/config';
import { useProducts } from '@/lib/products';
import { Loaded } from '@/ui/loaded';
import { NotFound } from '@/ui/not-found';
import { Page } from '@/ui/page';
import { CardGrid, CardSkeletons, CourseCard } from './cards';
import classes from './course-page.module.css';

interface Props {
  bundle: Pick<ProductOffer, 'name' | 'courseIds' | 'description'>;
  /** Absent once it is off sale, when only its holders see the page. */
  product?: ProductOffer;
  holding?: Holding;
}

function Bundle({ bundle: { name, courseIds, description }, product, holding }: Props) {
  const catalog = useCatalog();
  const published = usePublishedCourses();
  const standingOf = useStanding();
  useNextExpiry();
  const courses = courseIds.flatMap((id) => published.find((course) => course.id === id) ?? []);
  const isHeld = !!holding && holding.until > serverTime();
  const contents = describeContents({
    lectureCount: sumOf(courses, (course) => course.lectureCount),
    testCount: sumOf(courses, (course) => course.testCount ?? 0),
  });
  const size = t('{count, plural, one {# course} other {# courses}}', { count: courseIds.length });
  return (
    <Page title={name} description={description}>
      <div className={classes.layout}>
        <Stack gap="xs" className={classes.intro}>
          <BreadcrumbTrail steps={[{ name: t('Home'), path: '/' }, { name: t('Bundle') }]} />
          <Title>{name}</Title>
          {description && <Text c="dimmed">{description}</Text>}
        </Stack>
        <Stack component="section" aria-label={t('Access')} gap="sm" className={classes.card}>
          {isHeld && <HeldNote>{t('Yours {end}', { end: describeEnd(holding.until) })}</HeldNote>}
          {!isHeld && product && standingOf(product).addsNothing && (
            <HeldNote>{t('You have all its courses')}</HeldNote>
          )}
          {!isHeld && !product && (
            <Text c="dimmed">{t('Your access has ended, and it is not on sale now.')}</Text>
          )}
          {product && (
            <Offer
              product={product}
              contents={catalog.data ? `${size} · ${contents}` : size}
              isMain={!isHeld}
            />
          )}
        </Stack>
        <section className={classes.chapters}>
          <Title order={2}>{t('In this bundle')}</Title>
          <CardGrid>
            <Loaded query={catalog} what={t('its courses')} skeleton={<CardSkeletons />}>
              {() =>
                courses.map((course) => <CourseCard key={course.id} course={course} showsPrice={!isHeld} />)
              }
            </Loaded>
          </CardGrid>
        </section>
      </div>
    </Page>
  );
}

const PageSkeleton = () => (
  <Page title={t('Loading')}>
    <div className={classes.layout}>
      <Skeleton className={classes.intro} h={100} />
      <Skeleton className={classes.card} h={200} />
      <Skeleton className={classes.chapters} h={280} />
    </div>
  </Page>
);

export default function BundlePage() {
  const { id } = useParams();
  const holdings = useHoldings();
  const holding = holdings.data?.find(({ productId }) => productId === id);
  return (
    <Loaded query={useProducts()} what={t('the bundle')} skeleton={<PageSkeleton />}>
      {(products) => {
        const product = products.find((each) => each.id === id);
        const bundle = product ?? holding;
        if (bundle) return <Bundle bundle={bundle} product={product} holding={holding} />;
        return holdings.isLoading ? (
          <PageSkeleton />
        ) : (
          <NotFound text={t('That bundle is not on sale now.')} />
        );
      }}
    </Loaded>
  );
}
