import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import type { StudioCourse } from '#shared/content/authoring/api';

export function Label({
  color,
  children,
}: {
  color: 'teal' | 'orange' | 'blue' | 'red';
  children: ReactNode;
}) {
  return (
    <Badge variant="light" color={color} radius="sm" tt="none" fz="xs" flex="none">
      {children}
    </Badge>
  );
}

const STATES = {
  draft: ['blue', 'Draft'],
  published: ['teal', 'Published'],
  changed: ['orange', 'Unpublished changes'],
} as const;

export function StateLabel({ state }: Pick<StudioCourse, 'state'>) {
  const [color, text] = STATES[state];
  return <Label color={color}>{text}</Label>;
}
