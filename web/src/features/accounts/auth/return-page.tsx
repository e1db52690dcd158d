import { Button, Stack, Title } from '@mantine/core';
import { IconCircleX } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { safeRedirectPath } from '#shared/site-path';
import { t } from '#shared/text/messages';
import { messageOf } from '@/lib/api-error';
import { useUserId } from '@/lib/me';
import { FormError } from '@/ui/form-error';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';
import { Redirect } from '@/ui/redirect';
import { Waiting } from '@/ui/waiting';
import { DuplicateWarning, isDuplicateAccountError } from './duplicate-warning';
import { providerBeingLinked } from './link-provider';
import { LinkReturn } from './link-return';
import { completeSocialLogin, redirectToProvider, readPendingSocialLogin } from './social';

function LoginReturn() {
  const signedIn = !!useUserId();
  const leaving = useMutation({ mutationFn: redirectToProvider });
  const [trip] = useState(readPendingSocialLogin);
  const { data: me, error } = useQuery({
    queryKey: ['provider-return'],
    queryFn: () => trip && completeSocialLogin(trip),
    staleTime: Infinity,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  if (!trip) return <Redirect to="/login" />;
  const redirect = safeRedirectPath(trip.redirect);
  if (me)
    return me.name ? <Redirect to={redirect} /> : <Redirect to="/user-verification" state={{ redirect }} />;
  if (isDuplicateAccountError(error)) {
    return (
      <Page title={t('Login')} width="narrow">
        <Stack>
          <Title>{t('You may have an account already')}</Title>
          <DuplicateWarning redirect={redirect} onSeparate={() => leaving.mutate(trip)} />
          <FormError error={leaving.error} />
        </Stack>
      </Page>
    );
  }
  return (
    <Page title={t('Login')} width="narrow">
      {error ? (
        <Message
          icon={IconCircleX}
          level={1}
          title={signedIn ? t('Your login was not renewed') : t('You are not logged in')}
          text={messageOf(error)}
        >
          <Button component={Link} to="/login" replace state={{ redirect }}>
            {signedIn ? t('Go back') : t('Back to login')}
          </Button>
        </Message>
      ) : (
        <Waiting
          title={t('Logging you in')}
          text={t('{provider} has sent you back.', { provider: trip.provider })}
        />
      )}
    </Page>
  );
}

/** The OAuth callback page for Google and Facebook, for both logging in and linking. */
export default function ReturnPage() {
  const [linking] = useState(providerBeingLinked);
  if (!linking) return <LoginReturn />;
  return (
    <Page title={t('Account')} width="narrow">
      <LinkReturn provider={linking} />
    </Page>
  );
}
