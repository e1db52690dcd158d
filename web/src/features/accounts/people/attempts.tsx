import { Group, Skeleton, Stack, Text, Title } from '@mantine/core';
import type { StaffAttempt } from '#shared/assessment/grading/staff-api';
import { pluralize } from '#shared/pluralize';
import { api } from '@/lib/api';
import { formatDateTime } from '@/lib/format';
import { useIsAdmin } from '@/lib/me';
import { saveAndRefetch } from '@/lib/staff-queries';
import { Loaded } from '@/ui/loaded';
import { ShowMore } from '@/ui/show-more';
import { REASON } from '@/ui/staff/forms/fields';
import { FormButton } from '@/ui/staff/forms/form-button';
import { Tag } from '@/ui/tag';
import { useAttempts } from './queries';

const VOIDING = {
  quiz: 'It leaves the leaderboard, and their next attempt counts in its place.',
  certification: 'They can sit the test again at no cost. A certificate from this attempt is withdrawn.',
  test: 'It loses its rank, and everyone else is ranked again. They cannot sit the test for a rank a second time.',
};

function AttemptRow({ userId, attempt }: { userId: string; attempt: StaffAttempt }) {
  const { attemptId, kind, title, level, percent, interruptions, submittedAt, voidedAt } = attempt;
  const details = [
    level ? `Level ${level}` : 'Certification',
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
      {!voidedAt && isAdmin && (
        <FormButton
          label="Void"
          about={title}
          text={VOIDING[kind]}
          fields={[REASON]}
          submit="Confirm"
          save={({ reason }: { reason: string }) =>
            saveAndRefetch(api.gradingStaff.voidAttempt({ userId, attemptId, reason }))
          }
        />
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
