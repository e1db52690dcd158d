import { Button, Stack } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import { IconCircleCheck, IconClockPlus, IconHourglassHigh } from '@tabler/icons-react';
import { useEffect } from 'react';
import { Link } from 'react-router-dom';
import type { PendingResult } from '#shared/assessment/grading/api';
import { t } from '#shared/text/messages';
import { useServerClock } from '@/features/assessment/grading/clock';
import { LateAnswers } from '@/features/assessment/grading/late-answers';
import { questionsPath } from '@/features/assessment/grading/paths';
import { useTest } from '@/features/assessment/grading/queries';
import { formatZonedTime } from '@/lib/format';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';
import { clockLeadOf, useEntry } from '../queries';

function Reopened({ result }: { result: PendingResult }) {
  return (
    <Page title={result.title} width="medium">
      <div role="alert">
        <Message
          icon={IconClockPlus}
          tone="teal"
          level={1}
          title={t('You have more time')}
          text={t('{title} has been extended. The clock is running, and your saved answers are waiting.', {
            title: result.title,
          })}
        >
          <Button component={Link} to={questionsPath(result)} replace>
            {t('Resume')}
          </Button>
        </Message>
      </div>
    </Page>
  );
}

/** Watches the test's public page, which the CDN serves, and asks for the result only once that says it is out. */
export function Pending({ result, refetch }: { result: PendingResult; refetch: () => unknown }) {
  const testId = result.test?.id ?? '';
  const { data: test, dataUpdatedAt, errorUpdatedAt } = useTest(testId);
  const resultsAt = test?.resultsAt ?? result.resultsAt;
  const { data: entry, refetch: refetchEntry } = useEntry(testId);
  const isDue = useServerClock(clockLeadOf(entry), (now) => now >= resultsAt);
  // A test that has been withdrawn has no public page.
  const mayBeOut = test ? test.phase === 'released' : isDue;
  useEffect(() => {
    if (mayBeOut) refetch();
  }, [mayBeOut, refetch, dataUpdatedAt, errorUpdatedAt]);
  // A later closing may give this student back some of their time.
  useDidUpdate(() => void refetchEntry({ cancelRefetch: false }), [test?.closesAt, resultsAt]);

  if (entry?.counted?.status === 'open') return <Reopened result={result} />;
  return (
    <Page title={`${t('Result')} | ${result.title}`} width="medium">
      <Stack aria-live="polite">
        <LateAnswers {...result} />
        <Message
          icon={isDue ? IconHourglassHigh : IconCircleCheck}
          tone="teal"
          level={1}
          title={isDue ? t('Everyone is being ranked') : t('Your answers are in')}
          text={
            isDue
              ? t(
                  'The results of {title} take a few minutes. Yours will appear here, and we will notify you.',
                  { title: result.title },
                )
              : t('The results of {title} are due on {date}, for everyone at once. We will notify you.', {
                  title: result.title,
                  date: formatZonedTime(resultsAt),
                })
          }
        >
          <Button component={Link} to={result.course.path} variant="default">
            {t('Back to the course')}
          </Button>
        </Message>
      </Stack>
    </Page>
  );
}
