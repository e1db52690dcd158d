import { Group, Skeleton, Stack, Text, Title } from '@mantine/core';
import type { StaffAttempt } from '#shared/assessment/grading/staff-api';
import { pluralize } from '#shared/pluralize';
import { formatDateTime } from '@/lib/format';
import { useIsAdmin } from '@/lib/me';
import { Loaded } from '@/ui/loaded';
import { ShowMore } from '@/ui/show-more';
import { VoidButton } from '@/ui/staff/void-button';
import { Tag } from '@/ui/tag';
import { useAttempts } from './queries';

function describeKind({ kind, level, ranked }: StaffAttempt) {
  if (kind === 'test') return ranked ? 'Test' : 'Test, not for a rank';
  return kind === 'quiz' ? `Level ${level}` : 'Certification';
}

function AttemptRow({ userId, attempt }: { userId: string; attempt: StaffAttempt }) {
  const { attemptId, kind, title, percent, interruptions, submittedAt, voidedAt } = attempt;
  const details = [
    describeKind(attempt),
    `${percent}%`,
    interruptions && pluralize(interruptions, 'interruption'),
    formatDateTime(submittedAt),
  ];
  const isAdmin = useIsAdmin();
  return (
    <Group justify="space-between" wrap="nowrap" gap="xs">
      <div>
        <Text size="sm" fw={600}>
          {title}
        </Text>
        <Text size="xs" c="dimmed">
          {details.filter(Boolean).join(' · ')}
        </Text>
      </div>
      {voidedAt && <Tag tone="dark">Voided</Tag>}
      {!voidedAt && isAdmin && (kind !== 'test' || attempt.ranked) && (
        <VoidButton kind={kind} about={title} userId={userId} attemptId={attemptId} />
      )}
    </Group>
  );
}

export function Attempts({ userId }: { userId: string }) {
  const query = useAttempts(userId);
  return (
    <Stack component="section" aria-label="Attempts" gap="xs">
      <Title order={3}>Attempts</Title>
      <Loaded query={query} what="the attempts" skeleton={<Skeleton h={80} />}>
        {(attempts) =>
          attempts.length === 0 ? (
            <Text size="sm">Has submitted none.</Text>
          ) : (
            attempts.map((attempt) => (
              <AttemptRow key={attempt.attemptId} userId={userId} attempt={attempt} />
            ))
          )
        }
      </Loaded>
      <ShowMore query={query} />
    </Stack>
  );
}
