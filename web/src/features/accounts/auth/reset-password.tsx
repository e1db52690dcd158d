import { Button, Stack, Text, TextInput, Title } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { codeProblem } from '#shared/accounts/auth/codes';
import { MIN_NEW_PASSWORD_LENGTH } from '#shared/accounts/validation';
import { t } from '#shared/text/messages';
import { serverTime } from '@/lib/config';
import { FormError } from '@/ui/form-error';
import { isInvalidLinkError, setNewPassword } from './actions';
import { Done } from './confirmed';
import { Expired } from './expired';
import { NewPasswordFields } from './password-field';

interface Props {
  email: string;
  redirect: string;
  /** From a mailed link. Without one the code is typed. */
  code?: string;
  expiresAt: number;
}

export function ResetPassword({ email, redirect, code, expiresAt }: Props) {
  const [openedAt] = useState(serverTime);
  const form = useForm({
    initialValues: { code: code ?? '', password: '', again: '' },
    validate: {
      code: (typed) => (code ? undefined : codeProblem(typed)),
      password: (password) =>
        password.length < MIN_NEW_PASSWORD_LENGTH &&
        t('Password length must be more than {count} characters', { count: MIN_NEW_PASSWORD_LENGTH - 1 }),
      again: (again, { password }) => again !== password && t('Password does not match'),
    },
  });
  const reset = useMutation({
    mutationFn: (values: typeof form.values) =>
      setNewPassword({ email, password: values.password }, values.code),
  });

  if (expiresAt <= openedAt || (code && isInvalidLinkError(reset.error)))
    return <Expired email={email} redirect={redirect} mode="forgot" />;
  if (reset.isSuccess) {
    return (
      <Done
        title={t('Your password has been changed successfully')}
        text={t('Please log in to continue.')}
        email={email}
        redirect={redirect}
      />
    );
  }
  return (
    <form noValidate onSubmit={form.onSubmit((values) => reset.mutate(values))}>
      <Stack>
        <div>
          <Title>{t('Reset your password')}</Title>
          <Text c="dimmed">{t('Create a new password here, then log in to your account')}</Text>
        </div>
        <TextInput label={t('Email')} autoComplete="username" value={email} readOnly />
        {!code && (
          <TextInput
            label={t('Verification code')}
            inputMode="numeric"
            autoComplete="one-time-code"
            {...form.getInputProps('code')}
          />
        )}
        <NewPasswordFields form={form} />
        <FormError error={reset.error} />
        <Button type="submit" loading={reset.isPending}>
          {t('Set Password')}
        </Button>
        <Text size="xs" c="dimmed">
          {t('Changing your password will log out of all your browsers on your device(s).')}
        </Text>
      </Stack>
    </form>
  );
}
