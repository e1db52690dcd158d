import { Button, Stack, Stepper, Title } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { TESTERS_ONLY } from '#shared/commerce/orders/checkout';
import { t } from '#shared/text/messages';
import { useSubscription } from '@/features/commerce/plans/queries';
import { isFuelPlan, type Purchase, stepPath, usePurchase } from '@/features/commerce/products/purchase';
import { site } from '@/lib/site';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';
import { PageLoader } from '@/ui/page-loader';
import { Redirect } from '@/ui/redirect';
import { useCheckoutAccess } from '../queries';

interface Props {
  step: 'Address' | 'Pay';
  children: (purchase: Purchase) => ReactNode;
}

/** Decided on arrival only: paying makes a subscriber of the student while this page is still open. */
function RedirectOnArrival({ refused, to, children }: { refused: boolean; to: string; children: ReactNode }) {
  const [turnedAway] = useState(refused);
  return turnedAway ? <Redirect to={to} /> : children;
}

const Closed = () => (
  <Page title={t('Checkout')} width="narrow">
    <Message
      icon={IconLock}
      tone="teal"
      level={1}
      title={t('Checkout is not open')}
      text={`${t(TESTERS_ONLY)} ${t('Free lectures and notes are open to everyone.')}`}
    >
      <Button component={Link} to="/home">
        {t('Go on learning')}
      </Button>
    </Message>
  </Page>
);

/** The layout of both checkout steps. It redirects those with nothing to buy. */
export function CheckoutStep({ step, children }: Props) {
  const purchase = usePurchase();
  const fuel = useSubscription();
  const access = useCheckoutAccess();
  const navigate = useNavigate();
  if (!purchase) return <Redirect to="/fuel" />;
  if (access.data?.allowed === false) return <Closed />;

  return (
    <Page title={t(step)} width="medium">
      <Stack gap="lg">
        <Title>{t('Checkout')}</Title>
        <Stepper
          active={step === 'Pay' ? 1 : 0}
          color="teal"
          maw={420}
          allowNextStepsSelect={false}
          onStepClick={(index) => index === 0 && void navigate(stepPath('/address', purchase))}
        >
          <Stepper.Step label={t('Address')} />
          <Stepper.Step label={t('Pay')} />
        </Stepper>
        <Loaded
          query={fuel}
          what={t('your {fuel}', { fuel: site.brand.words.fuel })}
          skeleton={<PageLoader />}
        >
          {({ subscription }) => (
            <RedirectOnArrival
              refused={isFuelPlan(purchase.planId) && subscription?.renewalOpen === false}
              to={purchase.next ?? '/fuel'}
            >
              <Loaded query={access} what={t('the checkout')} skeleton={<PageLoader />}>
                {() => children(purchase)}
              </Loaded>
            </RedirectOnArrival>
          )}
        </Loaded>
      </Stack>
    </Page>
  );
}
