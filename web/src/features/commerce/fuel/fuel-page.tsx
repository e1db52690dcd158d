import { Stack, Text, Title } from '@mantine/core';
import { formatMoney } from '#shared/commerce/money';
import type { FuelPlanOffer } from '#shared/commerce/plans/api';
import { t } from '#shared/text/messages';
import { Offers } from '@/features/commerce/orders/offers';
import { PlanArt } from '@/features/commerce/plans/plan-art';
import { useSubscription } from '@/features/commerce/plans/queries';
import { Faq } from '@/features/community/support/faq';
import { FloatingChat } from '@/features/community/support/floating-chat';
import { usePublishedCourses } from '@/lib/catalog';
import { useUserId } from '@/lib/me';
import { useNavigationState } from '@/lib/navigation';
import { useFuelPlans } from '@/lib/products';
import { site } from '@/lib/site';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { PageLoader } from '@/ui/page-loader';
import { Comparison } from './comparison';
import { Dashboard } from './dashboard';

const cardContentOf = ({ id, name, months, price }: FuelPlanOffer) => ({
  art: <PlanArt plan={{ id, name, kind: 'fuel' }} />,
  title: t('{count, plural, one {# month} other {# months}}', { count: months }),
  subtitle: name,
  rate: t('{price} a month', { price: formatMoney(price / months) }),
});

function Chooser() {
  const outside = usePublishedCourses().filter(({ outsideFuel }) => outsideFuel);
  const offered = {
    fuel: site.brand.words.fuel,
    content: t(outside.length === 0 ? 'all the paid content' : 'the paid content'),
  };
  return (
    <Stack gap="lg">
      <div>
        <Title ta="center">{t('Choose your plan')}</Title>
        <Text ta="center" c="dimmed">
          {site.features.elements
            ? t('With the {fuel} plan get access to {content} with Ad-free experience', offered)
            : t('With the {fuel} plan get access to {content}', offered)}
        </Text>
      </div>
      <Offers query={useFuelPlans()} faceOf={cardContentOf} />
      {outside.length > 0 && (
        <Text size="sm" ta="center">
          {t('{fuel} does not include {courses}.', {
            fuel: site.brand.words.fuel,
            courses: outside.map(({ name }) => name).join(', '),
          })}
        </Text>
      )}
    </Stack>
  );
}

function OwnFuel() {
  const { refuel } = useNavigationState<{ refuel: boolean }>();
  return (
    <Loaded
      query={useSubscription()}
      what={t('your {fuel}', { fuel: site.brand.words.fuel })}
      skeleton={<PageLoader />}
    >
      {({ subscription }) =>
        !subscription || (refuel && subscription.renewalOpen) ? (
          <Chooser />
        ) : (
          <Dashboard subscription={subscription} />
        )
      }
    </Loaded>
  );
}

export default function FuelPage() {
  return (
    <Page
      title={site.brand.words.fuel}
      description={t('The plans and prices of {fuel} at {academy}, and what it opens.', {
        fuel: site.brand.words.fuel,
        academy: site.brand.name,
      })}
      width="medium"
    >
      <Stack gap={40}>
        {useUserId() ? <OwnFuel /> : <Chooser />}
        {site.features.fuel && <Comparison />}
        <Faq topic="fuel" invitation="bar" />
      </Stack>
      <FloatingChat />
    </Page>
  );
}
