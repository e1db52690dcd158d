import { Anchor, Button, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  emailProblem,
  MIN_SIGN_UP_PASSWORD_LENGTH,
  nameProblem,
  normalizeEmail,
} from '#shared/accounts/validation';
import { msg, t } from '#shared/text/messages';
import { messageOf } from '@/lib/api-error';
import { notify } from '@/lib/notify';
import { FormError } from '@/ui/form-error';
import { type Credentials, loadCognito, logIn, register, resendConfirmation } from './actions';
import { DuplicateWarning, isDuplicateAccountError } from './duplicate-warning';
import { ForgotPassword } from './forgot-password';
import { PasswordField } from './password-field';

export type AuthMode = 'login' | 'signUp' | 'forgot';

export const AUTH_TITLES = { login: msg('Login'), signUp: msg('Sign up'), forgot: msg('Forgot password') };

export interface AuthProps {
  mode: AuthMode;
  onModeChange: (mode: AuthMode) => void;
  email?: string;
  /** Where to go after logging in. */
  redirect: string;
  /** Called when the student is logged in, or has gone on to confirm their e-mail. */
  onDone?: (signedIn: boolean) => void;
}

function passwordProblem(password: string, mode: AuthMode) {
  if (!password) return t('Enter a password');
  return mode === 'signUp' && password.length < MIN_SIGN_UP_PASSWORD_LENGTH
    ? t('Password is too short')
    : undefined;
}

/** If the student is not signed in afterwards, a confirmation e-mail has been sent. */
async function submit(mode: AuthMode, values: Credentials & { name: string }, redirect: string) {
  if (mode === 'signUp') {
    await register(values, redirect);
    notify({ tone: 'success', message: t('You have been successfully registered') });
    return { signedIn: false };
  }
  if ((await logIn(values)) === 'signedIn') return { signedIn: true };
  notify({ message: t('Verify your email to continue') });
  // The earlier mail may still be good, so a failure here does not stop them.
  await resendConfirmation(values.email, redirect).catch((error: unknown) =>
    notify({ tone: 'error', message: messageOf(error) }),
  );
  return { signedIn: false };
}

export function EmailForm({ mode, onModeChange, email = '', redirect, onDone }: AuthProps) {
  const navigate = useNavigate();
  const form = useForm({
    initialValues: { name: '', email, password: '' },
    validate: {
      name: (name) => (mode === 'signUp' ? nameProblem(name) : undefined),
      email: emailProblem,
      password: (password) => passwordProblem(password, mode),
    },
  });
  const attempt = useMutation({
    mutationFn: (values: typeof form.values) => submit(mode, values, redirect),
    onSuccess({ signedIn }, values) {
      onDone?.(signedIn);
      if (!signedIn)
        void navigate('/registration-success', {
          state: { email: normalizeEmail(values.email), redirect },
        });
    },
  });
  useEffect(() => void loadCognito().catch(() => undefined), []);

  if (mode === 'forgot')
    return (
      <ForgotPassword
        email={form.values.email}
        redirect={redirect}
        onBack={() => onModeChange('login')}
        onLeave={() => onDone?.(false)}
      />
    );

  return (
    <form noValidate onSubmit={form.onSubmit((values) => attempt.mutate(values))}>
      <Stack>
        {mode === 'signUp' && (
          <TextInput label={t('Name')} autoComplete="name" data-autofocus {...form.getInputProps('name')} />
        )}
        <TextInput
          label={t('Email')}
          type="email"
          autoComplete="email"
          data-autofocus
          {...form.getInputProps('email')}
        />
        <PasswordField
          label={t('Password')}
          autoComplete={mode === 'login' ? 'current-password' : 'new-password'}
          {...form.getInputProps('password')}
        />
        {mode === 'login' && (
          <Anchor
            component="button"
            type="button"
            size="sm"
            mih={44}
            my={-12}
            ml="auto"
            onClick={() => onModeChange('forgot')}
          >
            {t('Forgot password?')}
          </Anchor>
        )}
        {isDuplicateAccountError(attempt.error) ? (
          <DuplicateWarning
            redirect={redirect}
            onSeparate={form.onSubmit((values) => attempt.mutate(values))}
          />
        ) : (
          <>
            <FormError error={attempt.error} />
            <Button type="submit" loading={attempt.isPending}>
              {t(AUTH_TITLES[mode])}
            </Button>
          </>
        )}
      </Stack>
    </form>
  );
}
