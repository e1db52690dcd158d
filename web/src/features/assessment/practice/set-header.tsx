import { Group, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { PracticeQuestion } from '#shared/assessment/practice/api';
import { t } from '#shared/text/messages';
import type { LoadedSet } from './queries';

export type RunningSet = LoadedSet & { questions: [PracticeQuestion, ...PracticeQuestion[]] };

export function SetHeader({
  set: { subject, withdrawn },
  children,
}: {
  set: LoadedSet;
  children?: ReactNode;
}) {
  return (
    <>
      <Group wrap="nowrap" gap="sm">
        <Title size="h3" flex={1} lineClamp={2}>
          {subject}
        </Title>
        {children}
      </Group>
      {withdrawn > 0 && (
        <Text size="sm" c="dimmed">
          {t(
            '{count, plural, one {# question of this set has} other {# questions of this set have}} been taken out of practice.',
            { count: withdrawn },
          )}
        </Text>
      )}
    </>
  );
}
