import { Box, Group, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Poster } from '@/ui/poster';

interface Props {
  course: { name: string; poster?: string };
  /** Lines under the name. */
  details?: (string | undefined)[];
  children?: ReactNode;
}

/** A compact course header: its poster, its name and a few details. */
export function CourseHeading({ course, details = [], children }: Props) {
  return (
    <Group wrap="nowrap" align="start" gap="sm">
      <Box w={{ base: 112, sm: 160 }} flex="none">
        <Poster src={course.poster} sizes="160px" />
      </Box>
      <Box miw={0} flex={1}>
        <Title order={2} size="h3">
          {course.name}
        </Title>
        {details.filter(Boolean).map((line) => (
          <Text key={line} size="sm" c="dimmed">
            {line}
          </Text>
        ))}
        {children}
      </Box>
    </Group>
  );
}
