import { Button } from '@mantine/core';
import { IconCircleCheck, IconCircleCheckFilled } from '@tabler/icons-react';
import type { Completion } from './use-completion';

export function CompleteButton({ completion: { done, locked, label, mark } }: { completion: Completion }) {
  if (locked && !done) return null;
  const Symbol = done ? IconCircleCheckFilled : IconCircleCheck;
  return (
    <Button
      color="teal"
      px="md"
      c={done ? 'var(--color-done)' : undefined}
      disabled={done}
      leftSection={<Symbol size={20} aria-hidden />}
      onClick={mark}
    >
      {label}
    </Button>
  );
}
