import { Group, Text } from '@mantine/core';
import { IconClock, IconListCheck } from '@tabler/icons-react';
import { t } from '#shared/text/messages';

export function TestSize({ questionCount, minutes }: { questionCount: number; minutes: number }) {
  const facts = [
    {
      Symbol: IconListCheck,
      fact: t('{count, plural, one {# question} other {# questions}}', { count: questionCount }),
    },
    { Symbol: IconClock, fact: t('{count, plural, one {# minute} other {# minutes}}', { count: minutes }) },
  ];
  return (
    <Group grow gap="xs">
      {facts.map(({ Symbol, fact }) => (
        <Group key={fact} justify="center" gap={6} py="sm" bdrs="md" bg="var(--color-surface)" wrap="nowrap">
          <Symbol size={20} color="var(--color-done)" aria-hidden />
          <Text fw={600} size="sm">
            {fact}
          </Text>
        </Group>
      ))}
    </Group>
  );
}
