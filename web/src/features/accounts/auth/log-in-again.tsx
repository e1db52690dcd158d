import { Button, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { Me } from '#shared/accounts/auth/api';
import { t } from '#shared/text/messages';
import { config } from '@/lib/config';
import { FormError } from '@/ui/form-error';
import { logIn } from './actions';
import { CodeEntry } from './code-entry';
import { ForgotPassword } from './forgot-password';
import { PasswordField } from './password-field';
import { answerLoginCode, sendLoginCode } from './phone-actions';
import { redirectToProvider } from './social';

/** Re-authenticates a logged-in student, by any of their account's login methods. */
export function LogInAgain({ me, onDone }: { me: Me; onDone: () => void }) {
  const { email, phone, hasPassword } = me;
  const [password, setPassword] = useState('');
  const [hasForgotten, setForgotten] = useState(false);
  const byPassword = useMutation({
    mutationFn: (address: string) => logIn({ email: address, password }).then(onDone),
  });
  const byPhone = useMutation({ mutationFn: sendLoginCode });
  const byProvider = useMutation({ mutationFn: redirectToProvider });

  if (email && hasForgotten)
    return <ForgotPassword email={email} redirect="/account" onBack={() => setForgotten(false)} />;
  if (phone && byPhone.isSuccess) {
    return (
      <CodeEntry
        sentTo={phone}
        onCode={(code) => answerLoginCode(code).then(onDone)}
        onResend={() => sendLoginCode(phone)}
        onRestart={byPhone.reset}
      />
    );
  }
  return (
    <Stack>
      <Text>{t('To keep your account safe, please log in again first.')}</Text>
      {email && hasPassword && (
        <Stack
          component="form"
          onSubmit={(event) => {
            event.preventDefault();
            byPassword.mutate(email);
          }}
        >
          <PasswordField
            label={t('Password')}
            autoComplete="current-password"
            value={password}
            onChange={(event) => setPassword(event.currentTarget.value)}
          />
          <FormError error={byPassword.error} />
          <Button type="submit" disabled={!password} loading={byPassword.isPending}>
            {t('Login')}
          </Button>
        </Stack>
      )}
      {phone && config.auth.dialCodes && (
        <Button variant="default" loading={byPhone.isPending} onClick={() => byPhone.mutate(phone)}>
          {t('Log in with a code by SMS')}
        </Button>
      )}
      {me.providers
        .filter((provider) => config.auth.social?.providers.includes(provider))
        .map((provider) => (
          <Button
            key={provider}
            variant="default"
            loading={byProvider.isPending && byProvider.variables.provider === provider}
            onClick={() => byProvider.mutate({ provider, redirect: '/account' })}
          >
            {t('Log in with {provider}', { provider })}
          </Button>
        ))}
      {email && (
        <Button variant="subtle" onClick={() => setForgotten(true)}>
          {hasPassword ? t('Forgot password?') : t('Set a password by email')}
        </Button>
      )}
      <FormError error={byPhone.error ?? byProvider.error} />
    </Stack>
  );
}
