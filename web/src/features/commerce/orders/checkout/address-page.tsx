import { Alert, Button, Group, Skeleton, Stack, Title } from '@mantine/core';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Address } from '#shared/commerce/orders/address';
import { msg, t } from '#shared/text/messages';
import { type Purchase, stepPath } from '@/features/commerce/products/purchase';
import { useNavigationState } from '@/lib/navigation';
import { Loaded } from '@/ui/loaded';
import { AddressForm } from './address-form';
import { useAddress } from './queries';
import { SavedAddress } from './saved-address';
import { CheckoutStep } from './step';

function BillingAddress({ purchase, saved }: { purchase: Purchase; saved: Address | null }) {
  const { problem } = useNavigationState<{ problem: string }>();
  const [editing, setEditing] = useState(!saved || !!problem);
  const navigate = useNavigate();

  function goOn() {
    // Back restores this scroll position, and by then the long form has become a short card.
    scrollTo(0, 0);
    void navigate(stepPath('/payment', purchase), { replace: !!problem });
  }

  if (editing || !saved) {
    const cancel = saved && !problem ? () => setEditing(false) : undefined;
    return (
      <>
        {problem && (
          <Alert color="orange" maw={560}>
            {problem}
          </Alert>
        )}
        <AddressForm saved={saved} action={t('Save and next')} onSaved={goOn} onCancel={cancel} />
      </>
    );
  }
  return (
    <Stack maw={560}>
      <Title order={2}>{t('Billing address')}</Title>
      <SavedAddress {...saved} />
      <Group gap="xs">
        <Button variant="default" onClick={() => setEditing(true)}>
          {t('Edit')}
        </Button>
        <Button flex={1} onClick={goOn}>
          {t('Confirm and next')}
        </Button>
      </Group>
    </Stack>
  );
}

export default function AddressPage() {
  const query = useAddress();
  return (
    <CheckoutStep step={msg('Address')}>
      {(purchase) => (
        <Loaded query={query} what={t('your address')} skeleton={<Skeleton h={280} maw={560} />}>
          {({ address }) => <BillingAddress purchase={purchase} saved={address} />}
        </Loaded>
      )}
    </CheckoutStep>
  );
}
