import { Paper, Stack, Text, Title } from '@mantine/core';
import { useState } from 'react';
import type { Me } from '#shared/accounts/auth/api';
import {
  type ContactKind,
  hasLoginMethod,
  type LoginMethod,
  LOGIN_METHODS,
} from '#shared/accounts/auth/login-methods';
import { PROVIDERS } from '#shared/accounts/auth/providers';
import { t } from '#shared/text/messages';
import { PasswordDialog } from '../dialogs';
import { Row } from '../row';
import { type LoginMethodChange, ChangeDialog } from './change-dialog';
import { loginOptions } from './queries';

export function LoginMethodsSection({ me }: { me: Me }) {
  const [open, setOpen] = useState<LoginMethodChange | 'password'>();
  const { canMail, dialCodes, providers } = loginOptions();
  const close = () => setOpen(undefined);
  const begin = (action: LoginMethodChange['action'], way: LoginMethod) => () => setOpen({ action, way });
  const canSet = { email: canMail, phone: dialCodes.length > 0 };
  const hasChoice = canSet.phone || providers.length > 0;

  const contactRow = (kind: ContactKind, label: string) =>
    (me[kind] ?? canSet[kind]) && (
      <Row
        label={label}
        value={me[kind]}
        actions={{
          [me[kind] ? t('Change') : t('Add')]: canSet[kind] && begin('set', kind),
          [t('Remove')]: !!me[kind] && (hasChoice || kind === 'phone') && begin('remove', kind),
        }}
      />
    );

  return (
    <Stack component="section" gap="xs">
      <Title order={2}>{t('Ways to log in')}</Title>
      {hasChoice && LOGIN_METHODS.filter((way) => hasLoginMethod(me, way)).length === 1 && (
        <Text c="dimmed">{t('Add a second one, so that losing the first does not lose your account.')}</Text>
      )}
      <Paper withBorder radius="lg" px="md" py="xs">
        {contactRow('email', t('Email'))}
        {me.email && (
          <Row
            label={t('Password')}
            value={me.hasPassword ? '••••••••' : undefined}
            actions={{ [me.hasPassword ? t('Change') : t('Add')]: () => setOpen('password') }}
          />
        )}
        {contactRow('phone', t('Mobile number'))}
        {PROVIDERS.filter((provider) => hasLoginMethod(me, provider) || providers.includes(provider)).map(
          (provider) =>
            hasLoginMethod(me, provider) ? (
              <Row
                key={provider}
                label={provider}
                value={t('Linked')}
                actions={{ [t('Unlink')]: begin('remove', provider) }}
              />
            ) : (
              <Row
                key={provider}
                label={provider}
                value={t('Not linked')}
                actions={{ [t('Link')]: begin('set', provider) }}
              />
            ),
        )}
      </Paper>
      {!canMail && (
        <Text size="sm" c="dimmed">
          {t('To add or change an email, ask our chat support.')}
        </Text>
      )}
      {open === 'password' && <PasswordDialog me={me} onClose={close} />}
      {typeof open === 'object' && (
        <ChangeDialog
          me={me}
          change={open}
          onClose={close}
          // Logging in by e-mail needs a password.
          onDone={() =>
            setOpen(open.way === 'email' && open.action === 'set' && !me.hasPassword ? 'password' : undefined)
          }
        />
      )}
    </Stack>
  );
}
