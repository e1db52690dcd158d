import { Anchor, Group, Text, Title } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { StudioCourse } from '#shared/content/authoring/api';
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
      <Anchor
        component={Link}
        to={back.to}
        size="sm"
        display="inline-flex"
        mih={44}
        style={{ alignItems: 'center', gap: 4 }}
      >
        <IconArrowLeft size={16} aria-hidden />
        {back.label}
      </Anchor>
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
