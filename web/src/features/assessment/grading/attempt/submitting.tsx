import { Button } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconCloudOff } from '@tabler/icons-react';
import { t } from '#shared/text/messages';
import { MessageUs } from '@/features/community/support/message-us';
import { messageOf } from '@/lib/api-error';
import { Message } from '@/ui/message';
import { Analysing } from '../waiting';
import type { AnswerSheetState } from './use-answer-sheet';
import { pendingAnswersWarning } from './warnings';

interface Props {
  sheet: AnswerSheetState;
  /** Absent once the time is up. */
  onBack?: () => void;
}

export function Submitting({ sheet: { submission, pendingCount }, onBack }: Props) {
  useWindowEvent('online', () => submission.isError && submission.mutate());
  if (!submission.isError) return <Analysing />;
  const outlook =
    pendingCount > 0
      ? pendingAnswersWarning(pendingCount)
      : t('All your answers are saved, and are graded when the time is up even if you close this page.');
  const text = `${messageOf(submission.error)} ${outlook}`;
  return (
    <div role="alert">
      <Message icon={IconCloudOff} level={1} title={t('We could not confirm your submission')} text={text}>
        <Button onClick={() => submission.mutate()}>{t('Retry')}</Button>
        <MessageUs />
        {onBack && (
          <Button variant="default" onClick={onBack}>
            {t('Back to the questions')}
          </Button>
        )}
      </Message>
    </div>
  );
}
