import { Box, Button, type ButtonProps, Center, Group, Loader, Stack, Text } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { formatMoney } from '#shared/commerce/money';
import type { FuelPlanOffer } from '#shared/commerce/plans/api';
import type { ProductOffer } from '#shared/commerce/products/api';
import type { OutlineItem } from '#shared/content/catalog/api';
import { parseId } from '#shared/content/catalog/ids';
import { msg, t } from '#shared/text/messages';
import { OfferRow, ProductRow } from '@/features/commerce/products/offer-row';
import { isOfflineNow } from '@/lib/connection';
import { useMe, useUserId } from '@/lib/me';
import { useFuelPlans, useProducts } from '@/lib/products';
import { site } from '@/lib/site';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { Flask } from '@/ui/artwork';
import { LoadError } from '@/ui/load-error';
import { Message } from '@/ui/message';

const WHAT = {
  lecture: msg('this lecture'),
  notes: msg('these notes'),
  slides: msg('this ppt'),
  quiz: msg('this quiz'),
  test: msg('this test'),
};

/** Fills a phone's paywall, so that a half-parsed page is not centred and then moved. */
const MIN_CONTENT_HEIGHT = 'min(13rem, 56vw)';

function FuelButton({ item, ...button }: ButtonProps & { item: OutlineItem }) {
  return <Button component={Link} to="/fuel" state={{ refuel: true, next: item.path }} {...button} />;
}

function LoginButton({ children }: { children: string }) {
  const { prompt } = useAuthPrompt();
  return (
    !useUserId() && (
      <Button variant="default" onClick={() => prompt('login')}>
        {children}
      </Button>
    )
  );
}

function Ways({
  item,
  products,
  plans,
}: {
  item: OutlineItem;
  products: ProductOffer[];
  plans: FuelPlanOffer[];
}) {
  const canBuy = products.some(({ seatsLeft }) => seatsLeft !== 0) || plans.length > 0;
  const cheapest = Math.min(...plans.map(({ price }) => price));
  const advice = canBuy
    ? t('Choose how to open it.')
    : t('It is not on sale now. Use a code, or ask us for access.');
  return (
    <Stack gap="xs" w="100%" maw="34rem" mih={MIN_CONTENT_HEIGHT} p="sm">
      <Box my="-md">
        <Message
          icon={IconLock}
          tone="primary"
          title={t('Unlock {what}', { what: t(WHAT[item.kind]) })}
          text={
            (useMe().data?.fuel && item.outsideFuel
              ? `${t('{fuel} does not include this course.', { fuel: site.brand.words.fuel })} `
              : '') + advice
          }
        />
      </Box>
      {products.map((product, place) => (
        <ProductRow key={product.id} product={product} next={item.path} isMain={place === 0} />
      ))}
      {plans.length > 0 && (
        <OfferRow
          art={<Flask fill={0.6} size={44} />}
          name={site.brand.words.fuel}
          path="/fuel"
          action={
            <FuelButton item={item} variant="default">
              {t('Get {fuel}', { fuel: site.brand.words.fuel })}
            </FuelButton>
          }
        >
          <Text size="sm" c="dimmed">
            {t('Every course that is marked {fuel}, from {price}', {
              fuel: site.brand.words.fuel,
              price: formatMoney(cheapest),
            })}
          </Text>
        </OfferRow>
      )}
      <Group justify="center" gap="xs" my="xs">
        <Button component={Link} to="/redeem" variant="default">
          {t('Have a code?')}
        </Button>
        {!canBuy && (
          <Button component={Link} to="/support" variant="default">
            {t('Ask us')}
          </Button>
        )}
        <LoginButton>{t('I have it: Login')}</LoginButton>
      </Group>
    </Stack>
  );
}

/** Each way to open a locked item. */
export function Paywall({ item }: { item: OutlineItem }) {
  const [onSale, fuel] = [useProducts(), useFuelPlans({ enabled: !item.outsideFuel })];
  const { courseId } = parseId(item.id);
  const products = (onSale.data ?? [])
    .filter(({ courseIds }) => courseIds.includes(courseId))
    .toSorted((a, b) => a.courseIds.length - b.courseIds.length);
  const plans = item.outsideFuel ? [] : fuel.data?.plans;

  function content() {
    if ((onSale.isLoading || fuel.isLoading) && !isOfflineNow()) return <Loader aria-label={t('Loading')} />;
    if (item.outsideFuel && !onSale.data)
      return <LoadError what={t('the ways to unlock it')} error={onSale.error} onRetry={onSale.refetch} />;
    if (products.length > 0 || plans?.length === 0)
      return <Ways item={item} products={products} plans={plans ?? []} />;
    const text = t(
      onSale.data?.length
        ? '{fuel} opens every paid chapter of this course.'
        : '{fuel} opens every paid chapter of every course.',
      { fuel: site.brand.words.fuel },
    );
    return (
      <Box mih={MIN_CONTENT_HEIGHT}>
        <Message
          icon={IconLock}
          tone="primary"
          title={t('Get {fuel} to access {what}', { fuel: site.brand.words.fuel, what: t(WHAT[item.kind]) })}
          text={text}
        >
          <FuelButton item={item}>
            {t('GET {fuel}', { fuel: site.brand.words.fuel.toUpperCase() })}
          </FuelButton>
          <LoginButton>{t('I have {fuel}: Login', { fuel: site.brand.words.fuel })}</LoginButton>
        </Message>
      </Box>
    );
  }
  return (
    <Center bdrs="lg" bg="var(--color-surface)" mih="min(24rem, 56vw)">
      {content()}
    </Center>
  );
}
