import { SimpleGrid, Text } from '@mantine/core';
import { formatCount } from '@/lib/format';

export function Figures({ figures }: { figures: Record<string, number> }) {
  const entries = Object.entries(figures);
  return (
    <SimpleGrid
      component="dl"
      cols={{ base: entries.length > 3 ? 2 : 3, xs: entries.length }}
      spacing="xs"
      m={0}
      maw="36rem"
    >
      {entries.map(([name, figure]) => (
        <div key={name}>
          <Text component="dt" size="sm" c="dimmed">
            {name}
          </Text>
          <Text component="dd" fz="h2" fw={700} m={0}>
            {formatCount(figure)}
          </Text>
        </div>
      ))}
    </SimpleGrid>
  );
}
