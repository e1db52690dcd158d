import { Button } from '@mantine/core';
import { IconCloudOff } from '@tabler/icons-react';
import { t } from '#shared/text/messages';
import { ApiError } from '@/lib/api-error';
import { Message } from './message';

interface Props {
  /** Completes "Could not load …". */
  what: string;
  error?: unknown;
  onRetry: () => unknown;
}

export function LoadError({ what, error, onRetry }: Props) {
  const reason = error instanceof ApiError ? error.message : t('Check your connection and try again.');
  return (
    <div role="alert">
      <Message icon={IconCloudOff} title={t('Could not load {what}', { what })} text={reason}>
        <Button onClick={() => void onRetry()}>{t('Retry')}</Button>
      </Message>
    </div>
  );
}
