import { Anchor, Stack, Text, Title } from '@mantine/core';
import { Link } from 'react-router-dom';
import { describeEnd } from '#shared/commerce/products/validity';
import type { CourseOutline } from '#shared/content/catalog/api';
import { formatList, t } from '#shared/text/messages';
import { useHoldsCourse, useMayOpen } from '@/lib/access';
import { isTestSeries } from '@/lib/catalog';
import { useMe } from '@/lib/me';
import { useProducts } from '@/lib/products';
import { rich } from '@/lib/rich';
import { site } from '@/lib/site';
import { LoadError } from '@/ui/load-error';
import { HeldNote, Offer } from './offer';
import { ProductRow } from './offer-row';
import { useStanding } from './standing';

function describeItemKinds(course: CourseOutline) {
  if (isTestSeries(course)) return t('Every test, with its result and solutions');
  const kinds = new Set(course.chapters.flatMap(({ items }) => items.map(({ kind }) => kind)));
  const names = {
    lecture: t('lectures'),
    notes: t('notes'),
    slides: t('slides'),
    quiz: t('quizzes'),
    test: t('tests'),
  };
  return t('All its {contents}', { contents: formatList([...kinds].map((kind) => names[kind])) });
}

/** Whether Buy is the main button of the course's page. */
export function useIsForSale(course: CourseOutline) {
  const isOpen = useMayOpen({ ...course, paid: true });
  return !!useProducts().data?.some(({ id, seatsLeft }) => id === course.id && seatsLeft !== 0) && !isOpen;
}

/** What a course costs, or until when it is held. Nothing for a course that only Fuel opens. */
export function CourseOffer({ course }: { course: CourseOutline }) {
  const me = useMe().data;
  const query = useProducts();
  const isHeld = useHoldsCourse(course.id);
  const isOpen = useMayOpen({ ...course, paid: true });
  const product = query.data?.find(({ id }) => id === course.id);
  const isSold = query.data?.some(({ courseIds }) => courseIds.includes(course.id));
  if (!isSold && !isHeld && !course.outsideFuel) return null;
  if (query.isLoadingError && !isHeld)
    return <LoadError what={t('the price')} error={query.error} onRetry={query.refetch} />;
  const hasPaidItems = course.chapters.some(({ items }) => items.some(({ paid }) => paid));
  if (!product && !isHeld && (!query.data || !hasPaidItems)) return null;

  return (
    <Stack component="section" aria-label={t('Access')} gap="sm">
      {isHeld && <HeldNote>{t('Yours {end}', { end: describeEnd(me?.courses?.[course.id] ?? 0) })}</HeldNote>}
      {isOpen && !isHeld && (
        <HeldNote>
          {t('Your {fuel} opens it {end}', {
            fuel: site.brand.words.fuel,
            end: describeEnd(me?.fuel?.expiresAt ?? 0),
          })}
        </HeldNote>
      )}
      {product && <Offer product={product} contents={describeItemKinds(course)} isMain={!isOpen} />}
      {!isOpen && (
        <Text size="sm" c="dimmed">
          {!product && `${t(isSold ? 'It is sold in a bundle.' : 'It is not on sale now.')} `}
          {!course.outsideFuel && site.features.fuel && (
            <>
              {rich('Also with {fuel}.', {
                fuel: (
                  <Anchor
                    component={Link}
                    to="/fuel"
                    state={{ refuel: true, next: course.path }}
                    inherit
                    underline="always"
                  >
                    {site.brand.words.fuel}
                  </Anchor>
                ),
              })}{' '}
            </>
          )}
          <Anchor component={Link} to="/redeem" inherit underline="always">
            {t('Have a code?')}
          </Anchor>
        </Text>
      )}
    </Stack>
  );
}

/** The bundles that contain a course, less those that the student has. */
export function CourseBundles({ course }: { course: CourseOutline }) {
  const standingOf = useStanding();
  const bundles = (useProducts().data ?? []).filter(
    (each) => each.id !== course.id && each.courseIds.includes(course.id) && !standingOf(each).addsNothing,
  );
  if (bundles.length === 0) return null;
  const title = bundles.every((each) => standingOf(each).heldUntil)
    ? t('Your bundle')
    : bundles.some((each) => standingOf(each).isUpgrade)
      ? t('Move up to a bundle')
      : t('Get it in a bundle');
  return (
    <Stack gap="xs" mb="lg">
      <Title order={2}>{title}</Title>
      {bundles.map((bundle) => (
        <ProductRow key={bundle.id} product={bundle} next={course.path} />
      ))}
    </Stack>
  );
}
