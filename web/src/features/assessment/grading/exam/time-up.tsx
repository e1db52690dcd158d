import { Button, Text } from '@mantine/core';
import { IconCircleCheck, IconCloudUpload } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { formatZonedTime } from '@/lib/format';
import type { RunningTest } from '@/lib/offline/running-tests';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';
import { pendingAnswersWarning } from '../attempt/warnings';
import { useTest } from '../queries';

/** For an attempt that the close has ended. The server grades those without a submission. */
export function TimeUp({ test, pendingCount }: { test: RunningTest; pendingCount: number }) {
  const { resultsAt } = useTest(test.test?.id ?? '').data ?? {};
  const isSent = pendingCount === 0;
  return (
    <Page title={test.title} width="medium">
      <div role="alert">
        <Message
          icon={isSent ? IconCircleCheck : IconCloudUpload}
          tone={isSent ? 'teal' : 'red'}
          level={1}
          title={t('Time is up')}
          text={
            isSent
              ? t('Your answers are in.') +
                (resultsAt ? ` ${t('Results are due on {date}.', { date: formatZonedTime(resultsAt) })}` : '')
              : `${t('Keep this page open while we send your last answers.')} ${pendingAnswersWarning(pendingCount)}`
          }
        >
          {isSent && (
            <Button component={Link} to={test.course.path} variant="default">
              {t('Back to the course')}
            </Button>
          )}
        </Message>
      </div>
      <Text size="sm" c="dimmed" ta="center">
        {t('If the test has just been extended, your questions will reopen here.')}
      </Text>
    </Page>
  );
}
