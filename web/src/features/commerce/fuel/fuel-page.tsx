import { Stack, Text, Title } from '@mantine/core';
import { formatMoney } from '#shared/commerce/money';
import type { FuelPlanOffer } from '#shared/commerce/plans/api';
import { pluralize } from '#shared/pluralize';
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
  title: pluralize(months, 'month'),
  subtitle: name,
  rate: `${formatMoney(price / months)} a month`,
});

function Chooser() {
  const outside = usePublishedCourses().filter(({ outsideFuel }) => outsideFuel);
  return (
    <Stack gap="lg">
      <div>
        <Title ta="center">{t('Choose your plan')}</Title>
        <Text ta="center" c="dimmed">
          With the {site.brand.words.fuel} plan get access to {outside.length === 0 && 'all '}the paid content
          {site.features.elements && ' with Ad-free experience'}
        </Text>
      </div>
      <Offers query={useFuelPlans()} faceOf={cardContentOf} />
      {outside.length > 0 && (
        <Text size="sm" ta="center">
          {site.brand.words.fuel} does not include {outside.map(({ name }) => name).join(', ')}.
        </Text>
      )}
    </Stack>
  );
}

function OwnFuel() {
  const { refuel } = useNavigationState<{ refuel: boolean }>();
  return (
    <Loaded query={useSubscription()} what={`your ${site.brand.words.fuel}`} skeleton={<PageLoader />}>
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
      description={`The plans and prices of ${site.brand.words.fuel} at ${site.brand.name}, and what it opens.`}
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
