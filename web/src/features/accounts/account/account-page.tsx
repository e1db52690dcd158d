import { Button, Paper, Skeleton, Stack, Text, Title } from '@mantine/core';
import { useState } from 'react';
import type { Me } from '#shared/accounts/auth/api';
import { t } from '#shared/text/messages';
import { PrivacySection } from '@/features/accounts/privacy/privacy-section';
import { AddressForm } from '@/features/commerce/orders/checkout/address-form';
import { useAddress } from '@/features/commerce/orders/checkout/queries';
import { SavedAddress } from '@/features/commerce/orders/checkout/saved-address';
import { useMe } from '@/lib/me';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { NameDialog } from './dialogs';
import { LoginMethodsSection } from './login-methods/login-methods-section';
import { Picture } from './picture';
import { Row } from './row';

function PersonalInfo({ name }: Me) {
  const [isNaming, setNaming] = useState(false);
  return (
    <Stack component="section" gap="xs">
      <Title order={2}>{t('Personal info')}</Title>
      <Paper withBorder radius="lg" px="md" py="xs">
        <Row
          label={t('Name')}
          value={name}
          actions={{ [name ? t('Change') : t('Add')]: () => setNaming(true) }}
        />
      </Paper>
      {isNaming && <NameDialog onClose={() => setNaming(false)} />}
    </Stack>
  );
}

function BillingAddress() {
  const [editing, setEditing] = useState(false);
  const close = () => setEditing(false);
  return (
    <Loaded query={useAddress()} what={t('your address')} skeleton={<Skeleton h={160} />}>
      {({ address }) =>
        editing ? (
          <AddressForm saved={address} action={t('Save')} onSaved={close} onCancel={close} />
        ) : (
          <Stack component="section" gap="xs">
            <Title order={2}>{t('Billing address')}</Title>
            {address ? (
              <SavedAddress {...address} />
            ) : (
              <Text c="dimmed">{t('It goes on your invoices.')}</Text>
            )}
            <Button variant="default" w="fit-content" onClick={() => setEditing(true)}>
              {address ? t('Edit address') : t('Add an address')}
            </Button>
          </Stack>
        )
      }
    </Loaded>
  );
}

export default function AccountPage() {
  return (
    <Page title={t('Account')} width="narrow">
      <Stack gap="lg">
        <Title>{t('Account')}</Title>
        <Loaded query={useMe()} what={t('your account')} skeleton={<Skeleton h={320} />}>
          {(me) => (
            <>
              <Picture {...me} />
              <PersonalInfo {...me} />
              <LoginMethodsSection me={me} />
            </>
          )}
        </Loaded>
        <BillingAddress />
        <PrivacySection />
      </Stack>
    </Page>
  );
}
