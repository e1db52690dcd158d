import { Alert, Button, Group, Text } from '@mantine/core';
import { useState } from 'react';
import type { Regrade as LatestRegrade } from '#shared/assessment/grading/staff-api';
import { pluralize } from '#shared/pluralize';
import { api } from '@/lib/api';
import { formatDateTime } from '@/lib/format';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { LoadError } from '@/ui/load-error';
import type { useStatistics } from './queries';

interface Props {
  bankId: string;
  isQuiz: boolean;
  statistics: ReturnType<typeof useStatistics>;
}

function progressOf({ status, startedAt, changed }: LatestRegrade) {
  const [time, attempts] = [formatDateTime(startedAt), pluralize(changed, 'attempt')];
  if (status === 'failed')
    return `The regrade of ${time} failed, with ${attempts} changed. Regrade again to mark the rest.`;
  return `${status === 'running' ? 'Regrading since' : 'Regraded on'} ${time}: ${attempts} changed.`;
}

/** Where the figures come from, and the offer to mark past attempts by the published keys. */
export function Regrade({ bankId, isQuiz, statistics }: Props) {
  const [asking, setAsking] = useState(false);
  if (statistics.isLoadingError)
    return <LoadError what="the statistics" error={statistics.error} onRetry={statistics.refetch} />;
  if (!statistics.data?.attemptCount) return null;
  const { attemptCount, outdatedCount, regrade } = statistics.data;
  const isRunning = regrade?.status === 'running';
  return (
    <Alert color={outdatedCount > 0 || regrade?.status === 'failed' ? 'orange' : 'gray'} py="xs">
      <Group justify="space-between" gap="xs">
        <Text size="sm" flex="1 1 16rem">
          The figures are from {pluralize(attemptCount, isQuiz ? 'first attempt' : 'attempt')}.{' '}
          {outdatedCount > 0
            ? `The published keys would change the marks of ${outdatedCount}.`
            : 'After correcting a key, publish and then regrade.'}{' '}
          {regrade && progressOf(regrade)}
        </Text>
        <Button variant="default" loading={isRunning} onClick={() => setAsking(true)}>
          Regrade
        </Button>
      </Group>
      {asking && (
        <ConfirmDialog
          title="Regrade past attempts?"
          text={`Every attempt is marked again by the published keys. ${
            isQuiz
              ? 'Marks may rise or fall, and the leaderboard follows.'
              : 'A result can only rise, and one that now passes gets its certificate.'
          }`}
          yes="Regrade"
          onConfirm={() => api.gradingStaff.startRegrade({ bankId }).then(() => statistics.refetch())}
          onClose={() => setAsking(false)}
        />
      )}
    </Alert>
  );
}
