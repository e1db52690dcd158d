import { Anchor, Button, Stack, Text, Title } from '@mantine/core';
import { Link } from 'react-router-dom';
import type { Holding } from '#shared/commerce/entitlements/api';
import { daysLeft } from '#shared/commerce/fuel/rules';
import { describeEnd, lastDayOf } from '#shared/commerce/products/validity';
import { t } from '#shared/text/messages';
import { useNextExpiry } from '@/lib/access';
import { usePublishedCourses } from '@/lib/catalog';
import { serverTime } from '@/lib/config';
import { useProducts, useSellsCourses } from '@/lib/products';
import { CourseTile } from '@/ui/artwork';
import { LoadError } from '@/ui/load-error';
import { BuyButton } from './buy-button';
import { OfferRow } from './offer-row';
import { productPath } from './purchase';
import { useHoldings } from './queries';

const ENDING_SOON_DAYS = 14;

function describeHolding(until: number, left: number) {
  if (left === 0) return t('Ended on {date}', { date: lastDayOf(until) });
  return (
    t('Yours {end}', { end: describeEnd(until) }) +
    (left > ENDING_SOON_DAYS
      ? ''
      : ` · ${t('{count, plural, one {# day} other {# days}} left', { count: left })}`)
  );
}

function HoldingRow({ productId: id, name, courseIds, until }: Holding) {
  const product = useProducts().data?.find((each) => each.id === id);
  const courses = usePublishedCourses().filter((course) => courseIds.includes(course.id));
  useNextExpiry();
  const left = daysLeft({ expiresAt: until }, serverTime());
  const path = productPath({ id, name });
  const isEnding = left <= ENDING_SOON_DAYS;
  const open = left > 0 && (
    <Button component={Link} to={path} variant="default" aria-label={t('Open: {name}', { name })}>
      {t('Open')}
    </Button>
  );
  return (
    <OfferRow
      art={<CourseTile isBundle={courseIds.length > 1} size={44} />}
      name={name}
      path={path}
      action={isEnding && product ? <BuyButton product={product} /> : open}
    >
      <Text size="sm" fw={600} c={isEnding ? 'var(--mantine-color-error)' : 'var(--color-done)'}>
        {describeHolding(until, left)}
      </Text>
      {!courseIds.includes(id) && (
        <Text size="sm" c="dimmed" lineClamp={2}>
          {courses.map((course) => course.name).join(', ')}
        </Text>
      )}
    </OfferRow>
  );
}

/** What the student holds or has held. Nothing in an academy that sells only Fuel. */
export function Holdings() {
  const query = useHoldings();
  const sellsCourses = useSellsCourses();
  const holdings = query.data ?? [];
  if (holdings.length === 0 && !sellsCourses) return null;
  return (
    <Stack component="section" aria-label={t('Your access')} gap="xs" mb="lg">
      {holdings.length > 0 && <Title order={2}>{t('Your access')}</Title>}
      {query.isLoadingError && (
        <LoadError what={t('your access')} error={query.error} onRetry={query.refetch} />
      )}
      {holdings.map((holding) => (
        <HoldingRow key={holding.productId} {...holding} />
      ))}
      <Anchor component={Link} to="/redeem" size="sm" fw={600} w="fit-content" py={12}>
        {t('Have a code?')}
      </Anchor>
    </Stack>
  );
}
