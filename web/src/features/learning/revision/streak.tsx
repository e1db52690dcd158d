import { Group, Text } from '@mantine/core';
import { IconBolt, IconBoltFilled } from '@tabler/icons-react';
import type { RevisionStanding } from '#shared/learning/revision/api';
import { t } from '#shared/text/messages';

export function Streak({ streak, studiedToday }: Pick<RevisionStanding, 'streak' | 'studiedToday'>) {
  const Symbol = studiedToday ? IconBoltFilled : IconBolt;
  return (
    <Group gap={4} wrap="nowrap">
      <Symbol size={16} color="var(--color-done)" aria-hidden />
      <Text size="sm" c="dimmed">
        {streak > 0 ? t('{count}-day streak', { count: streak }) : t('No streak yet')}
      </Text>
    </Group>
  );
}
