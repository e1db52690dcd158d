import { Button, type ButtonProps } from '@mantine/core';
import { IconCircleCheck, IconCircleCheckFilled } from '@tabler/icons-react';
import type { Completion } from './use-completion';

type Props = { completion: Completion } & Pick<ButtonProps, 'visibleFrom'>;

export function CompleteButton({ completion: { done, locked, label, mark }, visibleFrom }: Props) {
  if (locked && !done) return null;
  const Symbol = done ? IconCircleCheckFilled : IconCircleCheck;
  return (
    <Button
      color="teal"
      px="md"
      visibleFrom={visibleFrom}
      c={done ? 'var(--color-done)' : undefined}
      disabled={done}
      leftSection={<Symbol size={20} aria-hidden />}
      onClick={mark}
    >
      {label}
    </Button>
  );
}
