import { Button } from '@mantine/core';
import { IconCircleCheck, IconCircleX } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import type { Provider } from '#shared/accounts/auth/providers';
import { t } from '#shared/text/messages';
import { isTransient, messageOf } from '@/lib/api-error';
import { Message } from '@/ui/message';
import { Waiting } from '@/ui/waiting';
import { finishLinking } from './link-provider';

export function LinkReturn({ provider }: { provider: Provider }) {
  const linking = useQuery({
    queryKey: ['provider-link'],
    queryFn: () => finishLinking(provider),
    staleTime: Infinity,
    refetchOnWindowFocus: false,
  });
  const back = (
    <Button component={Link} to="/account" replace>
      {t('Back to your account')}
    </Button>
  );
  if (linking.isPending)
    return (
      <Waiting
        title={t('Linking {provider}', { provider })}
        text={t('{provider} has sent you back.', { provider })}
      />
    );
  if (linking.isSuccess) {
    return (
      <Message
        icon={IconCircleCheck}
        tone="teal"
        level={1}
        title={t('{provider} is linked', { provider })}
        text={t('You can log in with it from now on.')}
      >
        {back}
      </Message>
    );
  }
  const canRetry = isTransient(linking.error);
  return (
    <Message
      icon={IconCircleX}
      level={1}
      title={t(canRetry ? 'We could not finish linking {provider}' : '{provider} was not linked', {
        provider,
      })}
      text={messageOf(linking.error)}
    >
      {canRetry && (
        <Button variant="default" onClick={() => void linking.refetch()}>
          {t('Retry')}
        </Button>
      )}
      {back}
    </Message>
  );
}
