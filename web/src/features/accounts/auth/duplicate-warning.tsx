import { Alert, Button, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { EMAIL_HAS_FACEBOOK } from '#shared/accounts/auth/providers';
import { t } from '#shared/text/messages';
import { messageOf } from '@/lib/api-error';
import { FormError } from '@/ui/form-error';
import { redirectToProvider } from './social';

export const isDuplicateAccountError = (error: unknown) => messageOf(error).includes(EMAIL_HAS_FACEBOOK);

interface Props {
  redirect: string;
  /** Tries again, which the server now allows. */
  onSeparate: () => void;
}

export function DuplicateWarning({ redirect, onSeparate }: Props) {
  const leaving = useMutation({ mutationFn: () => redirectToProvider({ provider: 'Facebook', redirect }) });
  return (
    <Stack gap="sm">
      <Alert color="orange">
        {t(
          '{problem}. If it is yours, log in with Facebook, and add other ways in on the Account page. A separate account would not have its progress or purchases.',
          { problem: t(EMAIL_HAS_FACEBOOK) },
        )}
      </Alert>
      <FormError error={leaving.error} />
      <Button loading={leaving.isPending} onClick={() => leaving.mutate()}>
        {t('Log in with Facebook')}
      </Button>
      <Button variant="default" onClick={() => onSeparate()}>
        {t('Make a separate account')}
      </Button>
    </Stack>
  );
}
