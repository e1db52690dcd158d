import { Button } from '@mantine/core';
import { IconAlertTriangle, IconCircleCheck, IconLock } from '@tabler/icons-react';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { ApiError, messageOf } from '@/lib/api-error';
import { useUserId } from '@/lib/me';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';
import { PageLoader } from '@/ui/page-loader';
import { useSignOn } from './forum-queries';

function SignOn() {
  const [params] = useSearchParams();
  const { data, error, refetch } = useSignOn({ sso: params.get('sso') ?? '', sig: params.get('sig') ?? '' });
  useEffect(() => {
    if (data) location.replace(data.redirectUrl);
  }, [data]);

  if (data)
    return (
      <Message
        icon={IconCircleCheck}
        tone="teal"
        level={1}
        title={t('Your email {email} has been signed in successfully.', { email: data.email })}
        text={t('Redirecting to Forum.')}
      />
    );
  if (!error) return <PageLoader />;
  const refused = error instanceof ApiError && error.status >= 400 && error.status < 500;
  return (
    <div role="alert">
      <Message
        icon={IconAlertTriangle}
        level={1}
        title={t('Authentication has failed. Kindly close this tab and try again.')}
        text={messageOf(error)}
      >
        {!refused && <Button onClick={() => void refetch()}>{t('Retry')}</Button>}
      </Message>
    </div>
  );
}

export default function SignOnPage() {
  const { prompt } = useAuthPrompt();
  return (
    <Page title={t('Forum')} width="medium">
      {useUserId() ? (
        <SignOn />
      ) : (
        <Message icon={IconLock} tone="teal" level={1} title={t('Please log in to continue.')}>
          <Button onClick={() => prompt()}>{t('Login')}</Button>
        </Message>
      )}
    </Page>
  );
}
