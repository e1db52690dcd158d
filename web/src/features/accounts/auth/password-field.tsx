import { PasswordInput, type PasswordInputProps } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';

export function PasswordField(props: PasswordInputProps) {
  return (
    <PasswordInput
      visibilityToggleButtonProps={{ 'aria-label': 'Show what is typed', tabIndex: 0, size: 40 }}
      {...props}
    />
  );
}

type NewPasswordForm = Pick<UseFormReturnType<{ password: string; again: string }>, 'getInputProps'>;

export function NewPasswordFields({ form }: { form: NewPasswordForm }) {
  return (
    <>
      <PasswordField label="New password" autoComplete="new-password" {...form.getInputProps('password')} />
      <PasswordField
        label="Confirm new password"
        autoComplete="new-password"
        {...form.getInputProps('again')}
      />
    </>
  );
}
