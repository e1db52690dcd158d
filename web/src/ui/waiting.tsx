import { Loader, Stack, Text, Title } from '@mantine/core';

/** A full-page loading state with an explanation. */
export function Waiting({ title, text }: { title: string; text: string }) {
  return (
    <Stack component="output" align="center" ta="center" maw="30rem" mx="auto" px="md" py={48} gap="xs">
      <Loader size="lg" mb="xs" />
      <Title size="h2">{title}</Title>
      <Text c="dimmed">{text}</Text>
    </Stack>
  );
}
