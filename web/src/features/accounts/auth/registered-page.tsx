import { Button, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconMailCheck } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { codeProblem } from '#shared/accounts/auth/codes';
import { safeRedirectPath } from '#shared/site-path';
import { t } from '#shared/text/messages';
import { config } from '@/lib/config';
import { useNavigationState } from '@/lib/navigation';
import { notify } from '@/lib/notify';
import { FormError } from '@/ui/form-error';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';
import { Redirect } from '@/ui/redirect';
import { confirmEmail, resendConfirmation } from './actions';
import { Confirmed } from './confirmed';

interface Registration {
  email: string;
  redirect: string;
}

function Confirmation({ email, redirect }: Registration) {
  const form = useForm({
    initialValues: { code: '' },
    validate: { code: codeProblem },
  });
  const confirm = useMutation({ mutationFn: (code: string) => confirmEmail(email, code) });
  const resend = useMutation({
    mutationFn: () => resendConfirmation(email, redirect),
    onMutate: () => confirm.reset(),
    onSuccess: () => notify({ tone: 'success', message: t('We have sent a new email') }),
  });

  if (confirm.isSuccess) return <Confirmed {...confirm.data} email={email} redirect={redirect} />;
  const text = config.auth.mailsLinks
    ? t('We have emailed a verification link to {email}. Open it, or enter the code that came with it.', {
        email,
      })
    : t('We have emailed a verification code to {email}.', { email });
  return (
    <>
      <Message icon={IconMailCheck} tone="teal" level={1} title={t('Check your email')} text={text} />
      <form noValidate onSubmit={form.onSubmit(({ code }) => confirm.mutate(code))}>
        <Stack>
          <TextInput
            label={t('Verification code')}
            inputMode="numeric"
            autoComplete="one-time-code"
            {...form.getInputProps('code')}
          />
          <FormError error={confirm.error ?? resend.error} />
          <Button type="submit" loading={confirm.isPending}>
            {t('Confirm')}
          </Button>
          <Button variant="default" loading={resend.isPending} onClick={() => resend.mutate()}>
            {t('Send the email again')}
          </Button>
        </Stack>
      </form>
    </>
  );
}

export default function RegisteredPage() {
  const { email, redirect } = useNavigationState<Registration>();
  if (!email) return <Redirect to="/" />;
  return (
    <Page title={t('Check your email')} width="narrow">
      <Confirmation email={email} redirect={safeRedirectPath(redirect)} />
    </Page>
  );
}
