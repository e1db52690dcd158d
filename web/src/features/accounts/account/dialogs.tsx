import { Button, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { Me } from '#shared/accounts/auth/api';
import { MIN_NEW_PASSWORD_LENGTH, nameProblem, normalizeName } from '#shared/accounts/validation';
import { t } from '#shared/text/messages';
import { changePassword } from '@/features/accounts/auth/actions';
import { NewPasswordFields, PasswordField } from '@/features/accounts/auth/password-field';
import { hasCode, messageOf } from '@/lib/api-error';
import { useMe } from '@/lib/me';
import { notify } from '@/lib/notify';
import { Dialog } from '@/ui/dialog';
import { FormError } from '@/ui/form-error';
import { RequireRecentLogin, ignoreStaleLogin } from './login-methods/require-recent-login';
import { addPassword, useSaveName } from './queries';

interface Props {
  onClose: () => void;
}

const closingWith = (message: string, onClose: () => void) => ({
  onSuccess() {
    notify({ tone: 'success', message });
    onClose();
  },
});

export function NameDialog({ onClose }: Props) {
  const save = useSaveName();
  const [hadName] = useState(!!useMe().data?.name);
  const form = useForm({
    initialValues: { name: '', again: '' },
    validate: {
      name: nameProblem,
      again: (again, { name }) => normalizeName(again) !== normalizeName(name) && t('Name did not match.'),
    },
  });
  return (
    <Dialog title={hadName ? t('Change your name') : t('Add your name')} size="26rem" onClose={onClose}>
      <form
        noValidate
        onSubmit={form.onSubmit(({ name }) =>
          save.mutate(name, closingWith(t('Your name has been updated successfully.'), onClose)),
        )}
      >
        <Stack>
          <TextInput
            label={hadName ? t('New name') : t('Your name')}
            autoComplete="name"
            data-autofocus
            {...form.getInputProps('name')}
          />
          <TextInput label={t('Confirm the name')} autoComplete="off" {...form.getInputProps('again')} />
          <FormError error={save.error} />
          <Button type="submit" loading={save.isPending}>
            {t('Save')}
          </Button>
        </Stack>
      </form>
    </Dialog>
  );
}

/** Changes a password, or adds one to an account that has an e-mail address but no password. */
export function PasswordDialog({ me, onClose }: Props & { me: Me }) {
  const { email, hasPassword } = me;
  const form = useForm({
    initialValues: { current: '', password: '', again: '' },
    validate: {
      current: (current) => hasPassword && !current && t('Enter a password'),
      password: (password) =>
        password.length < MIN_NEW_PASSWORD_LENGTH &&
        t('Password length must be greater than or equal to {count}', { count: MIN_NEW_PASSWORD_LENGTH }),
      again: (again, { password }) =>
        again !== password && t('New Password does not match with confirm password'),
    },
  });
  const isWrongPassword = (error: unknown) => hasCode(error, 'NotAuthorizedException');
  const change = useMutation({
    mutationFn: ({ current, password }: typeof form.values) =>
      hasPassword ? changePassword(current, password) : addPassword(password),
    onError: (error) => isWrongPassword(error) && form.setFieldError('current', messageOf(error)),
    ...closingWith(
      hasPassword
        ? t('Password has been updated successfully.')
        : t('Password has been added to {email} successfully.', { email }),
      onClose,
    ),
  });
  const fields = (onError?: (error: unknown) => void) => (
    <form noValidate onSubmit={form.onSubmit((values) => change.mutate(values, { onError }))}>
      <Stack>
        {hasPassword && (
          <PasswordField
            label={t('Current password')}
            autoComplete="current-password"
            data-autofocus
            {...form.getInputProps('current')}
          />
        )}
        <NewPasswordFields form={form} />
        <FormError error={!isWrongPassword(change.error) && ignoreStaleLogin(change.error)} />
        <Button type="submit" disabled={!form.values.password} loading={change.isPending}>
          {t('Save')}
        </Button>
      </Stack>
    </form>
  );
  return (
    <Dialog
      title={hasPassword ? t('Change your password') : t('Add a password')}
      size="26rem"
      onClose={onClose}
    >
      {hasPassword ? fields() : <RequireRecentLogin me={me}>{fields}</RequireRecentLogin>}
    </Dialog>
  );
}
