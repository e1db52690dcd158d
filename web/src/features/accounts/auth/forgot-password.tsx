import { Alert, Button, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { emailProblem, normalizeEmail } from '#shared/accounts/validation';
import { t } from '#shared/text/messages';
import { config } from '@/lib/config';
import { FormError } from '@/ui/form-error';
import { requestPasswordReset } from './actions';

/** The reset form's path without a code in the URL, so that the form asks for one. */
const typedResetPath = (email: string, continueUrl: string) =>
  `/user-management?${new URLSearchParams({ mode: 'resetPassword', user: normalizeEmail(email), continueUrl }).toString()}`;

interface Props {
  email: string;
  redirect: string;
  onBack: () => void;
  onLeave?: () => void;
}

export function ForgotPassword({ email, redirect, onBack, onLeave }: Props) {
  const form = useForm({ initialValues: { email }, validate: { email: emailProblem } });
  const asking = useMutation({ mutationFn: (address: string) => requestPasswordReset(address, redirect) });
  return (
    <form noValidate onSubmit={form.onSubmit((values) => asking.mutate(values.email))}>
      <Stack>
        {asking.isSuccess ? (
          <>
            <Alert color="teal">
              {t(
                config.auth.mailsLinks
                  ? 'Thanks! An email with a link to reset your password has been sent to your email.'
                  : 'Thanks! An email with a code to reset your password has been sent to your email.',
              )}
            </Alert>
            <Button component={Link} to={typedResetPath(asking.variables, redirect)} onClick={onLeave}>
              {t('Enter the code')}
            </Button>
          </>
        ) : (
          <>
            <Text size="sm">
              {t('Enter the email that you signed up with, and we will send you a way back in.')}
            </Text>
            <TextInput
              label={t('Email')}
              type="email"
              autoComplete="email"
              {...form.getInputProps('email')}
            />
            <FormError error={asking.error} />
            <Button type="submit" loading={asking.isPending}>
              {t('Send the email')}
            </Button>
          </>
        )}
        <Button variant="default" onClick={onBack}>
          {t('Back to login')}
        </Button>
      </Stack>
    </form>
  );
}
