import { Button } from '@mantine/core';
import type { ComponentProps } from 'react';
import { Link } from 'react-router-dom';
import { Message } from './message';

interface Props extends Pick<ComponentProps<typeof Message>, 'icon' | 'title' | 'text'> {
  /** The button's label. */
  action: string;
  to?: string;
}

/** An empty list, with a link to the page where it gets filled: by default, the home page. */
export function EmptyState({ action, to = '/', ...message }: Props) {
  return (
    <Message tone="teal" {...message}>
      <Button component={Link} to={to}>
        {action}
      </Button>
    </Message>
  );
}
