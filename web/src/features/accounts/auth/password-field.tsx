import { PasswordInput, type PasswordInputProps } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { t } from '#shared/text/messages';

export function PasswordField(props: PasswordInputProps) {
  return (
    <PasswordInput
      visibilityToggleButtonProps={{ 'aria-label': t('Show what is typed'), tabIndex: 0, size: 40 }}
      {...props}
    />
  );
}

type NewPasswordForm = Pick<UseFormReturnType<{ password: string; again: string }>, 'getInputProps'>;

export function NewPasswordFields({ form }: { form: NewPasswordForm }) {
  return (
    <>
      <PasswordField
        label={t('New password')}
        autoComplete="new-password"
        {...form.getInputProps('password')}
      />
      <PasswordField
        label={t('Confirm new password')}
        autoComplete="new-password"
        {...form.getInputProps('again')}
      />
    </>
  );
}
