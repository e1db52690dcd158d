import { Button, type ButtonProps, type ElementProps, Group } from '@mantine/core';

interface Props extends ButtonProps, ElementProps<'button', keyof ButtonProps> {
  onCancel: () => void;
}

/** Cancel and the confirm button, which takes the other props. */
export function FormButtons({ onCancel, ...button }: Props) {
  return (
    <Group justify="end" gap="xs">
      <Button variant="default" onClick={onCancel}>
        Cancel
      </Button>
      <Button {...button} />
    </Group>
  );
}
