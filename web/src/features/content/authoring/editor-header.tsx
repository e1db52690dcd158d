import { Group, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { StudioCourse } from '#shared/content/authoring/api';
import { BackLink } from '@/ui/staff/back-link';
import { StateLabel } from './labels';

interface Props extends Pick<StudioCourse, 'state'> {
  back: { to: string; label: string };
  title: string;
  caption?: string;
  /** The header's buttons. */
  children: ReactNode;
}

/** The top of a course's page, or of a question bank's. */
export function EditorHeader({ back, title, caption, state, children }: Props) {
  return (
    <div>
      <BackLink {...back} />
      <Group justify="space-between" gap="xs">
        <div style={{ minWidth: 0 }}>
          <Title order={2} className="breakable">
            {title}
          </Title>
          <Group gap="xs">
            <Text size="sm" c="dimmed">
              {caption}
            </Text>
            <StateLabel state={state} />
          </Group>
        </div>
        {children}
      </Group>
    </div>
  );
}
