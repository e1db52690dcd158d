import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import { type ReactNode, useId } from 'react';

interface Props {
  title: string;
  /** Beside the title. */
  aside?: ReactNode;
  note?: string;
  children: ReactNode;
}

export function Panel({ title, aside, note, children }: Props) {
  const id = useId();
  return (
    <Paper
      component="section"
      aria-labelledby={id}
      withBorder
      radius="lg"
      p={{ base: 'sm', sm: 'md' }}
      miw={0}
    >
      <Stack gap="sm">
        <Group justify="space-between" gap="xs">
          <Title id={id} order={2} size="h3">
            {title}
          </Title>
          {aside}
        </Group>
        {note && (
          <Text size="sm" c="dimmed">
            {note}
          </Text>
        )}
        {children}
      </Stack>
    </Paper>
  );
}
