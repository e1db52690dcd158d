import { Alert, Button, Group, Text } from '@mantine/core';
import { useState } from 'react';
import type { Regrade as LatestRegrade } from '#shared/assessment/grading/staff-api';
import type { BankQuestion } from '#shared/content/authoring/banks-api';
import { pluralize } from '#shared/pluralize';
import { formatDateTime } from '@/lib/format';
import { LoadError } from '@/ui/load-error';
import type { useStatistics } from './queries';
import { RegradeDialog, UnpublishedNote } from './regrade-dialog';

interface Props {
  bankId: string;
  isQuiz: boolean;
  questions?: BankQuestion[];
  statistics: ReturnType<typeof useStatistics>;
}

function progressOf({ status, startedAt, changed }: LatestRegrade) {
  const [time, attempts] = [formatDateTime(startedAt), pluralize(changed, 'attempt')];
  if (status === 'failed')
    return `The regrade of ${time} failed, with ${attempts} changed. Regrade again to mark the rest.`;
  return `${status === 'running' ? 'Regrading since' : 'Regraded on'} ${time}: ${attempts} changed.`;
}

/** Where the figures come from, and the offer to mark past attempts by the published keys. */
export function Regrade({ bankId, isQuiz, questions = [], statistics }: Props) {
  const [asking, setAsking] = useState(false);
  if (statistics.isLoadingError)
    return <LoadError what="the statistics" error={statistics.error} onRetry={statistics.refetch} />;
  if (!statistics.data?.attemptCount) return null;
  const { attemptCount, outdatedCount, unpublishedCount, regrade } = statistics.data;
  const isRunning = regrade?.status === 'running';
  return (
    <Alert
      color={outdatedCount + unpublishedCount > 0 || regrade?.status === 'failed' ? 'orange' : 'gray'}
      py="xs"
    >
      <Group justify="space-between" gap="xs">
        <Text size="sm" flex="1 1 16rem">
          The figures are from {pluralize(attemptCount, isQuiz ? 'first attempt' : 'attempt')}.{' '}
          {outdatedCount > 0 && `The published keys would change the marks of ${outdatedCount}. `}
          {unpublishedCount > 0 && <UnpublishedNote bankId={bankId} count={unpublishedCount} />}
          {outdatedCount + unpublishedCount === 0 && 'After correcting a key, publish and then regrade.'}{' '}
          {regrade && progressOf(regrade)}
        </Text>
        <Button variant="default" loading={isRunning} onClick={() => setAsking(true)}>
          Regrade
        </Button>
      </Group>
      {asking && (
        <RegradeDialog
          bankId={bankId}
          isQuiz={isQuiz}
          questions={questions}
          onStarted={statistics.refetch}
          onClose={() => setAsking(false)}
        />
      )}
    </Alert>
  );
}
