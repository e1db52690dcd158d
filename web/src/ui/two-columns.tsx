import { SimpleGrid, type SimpleGridProps } from '@mantine/core';

/** Side by side on a desktop, each as tall as it needs, and one under the other on anything smaller. */
export function TwoColumns(props: Pick<SimpleGridProps, 'spacing' | 'children'>) {
  return <SimpleGrid cols={{ base: 1, md: 2 }} spacing="xl" style={{ alignItems: 'start' }} {...props} />;
}
