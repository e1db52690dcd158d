import { Group, Text } from '@mantine/core';
import { IconClock, IconListCheck } from '@tabler/icons-react';
import { pluralize } from '#shared/pluralize';

export function TestSize({ questionCount, minutes }: { questionCount: number; minutes: number }) {
  const facts = [
    { Symbol: IconListCheck, fact: pluralize(questionCount, 'question') },
    { Symbol: IconClock, fact: pluralize(minutes, 'minute') },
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
