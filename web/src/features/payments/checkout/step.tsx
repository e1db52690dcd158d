import { Stack, Stepper, Title } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { Loaded } from '../../../ui/loaded';
import { Page } from '../../../ui/page';
import { PageLoader } from '../../../ui/page-loader';
import { Redirect } from '../../../ui/redirect';
import { isCoinPack, type Purchase, stepPath, usePurchase } from '../purchase';
import { useSubscription } from '../queries';

interface Props {
  step: 'Address' | 'Pay';
  children: (purchase: Purchase) => ReactNode;
}

/** Decided on arrival only: paying makes a subscriber of the student while this page is still open. */
function Admission({ refused, to, children }: { refused: boolean; to: string; children: ReactNode }) {
  const [turnedAway] = useState(refused);
  return turnedAway ? <Redirect to={to} /> : children;
}

/** The frame of both checkout steps. It turns away those with nothing to buy. */
export function Step({ step, children }: Props) {
  const purchase = usePurchase();
  const fuel = useSubscription();
  const navigate = useNavigate();
  if (!purchase) return <Redirect to="/fuel" />;

  return (
    <Page title={step} width="medium">
      <Stack gap="lg">
        <Title>Checkout</Title>
        <Stepper
          active={step === 'Pay' ? 1 : 0}
          color="teal"
          maw={420}
          allowNextStepsSelect={false}
          onStepClick={(index) => index === 0 && void navigate(stepPath('/address', purchase))}
        >
          <Stepper.Step label="Address" />
          <Stepper.Step label="Pay" />
        </Stepper>
        <Loaded query={fuel} what="your Fuel" skeleton={<PageLoader />}>
          {({ subscription }) => (
            <Admission
              refused={!isCoinPack(purchase.planId) && subscription?.renewalOpen === false}
              to={purchase.next ?? '/fuel'}
            >
              {children(purchase)}
            </Admission>
          )}
        </Loaded>
      </Stack>
    </Page>
  );
}
