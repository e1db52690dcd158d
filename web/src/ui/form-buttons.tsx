import { Button, type ButtonProps, type ElementProps, Group } from '@mantine/core';
import { t } from '#shared/text/messages';

interface Props extends ButtonProps, ElementProps<'button', keyof ButtonProps> {
  onCancel: () => void;
}

/** Cancel and the confirm button, which takes the other props. */
export function FormButtons({ onCancel, ...button }: Props) {
  return (
    <Group justify="end" gap="xs">
      <Button variant="default" onClick={onCancel}>
        {t('Cancel')}
      </Button>
      <Button {...button} />
    </Group>
  );
}
