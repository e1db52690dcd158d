import { Button, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { t } from '#shared/text/messages';
import { Dialog } from './dialog';
import { FormError } from './form-error';

interface Props {
  title: string;
  text: string;
  /** The confirm button's label. */
  yes: string;
  /** The dialog closes once this has succeeded, and otherwise shows why it has not. */
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
}

export function ConfirmDialog({ title, text, yes, onConfirm, onClose }: Props) {
  const confirm = useMutation({ mutationFn: () => onConfirm(), onSuccess: () => onClose() });
  return (
    <Dialog title={title} size="24rem" onClose={onClose}>
      <Stack>
        <Text>{text}</Text>
        <FormError error={confirm.error} />
        <Group justify="end" gap="xs">
          <Button variant="default" data-autofocus onClick={onClose}>
            {t('No')}
          </Button>
          <Button loading={confirm.isPending} onClick={() => confirm.mutate()}>
            {yes}
          </Button>
        </Group>
      </Stack>
    </Dialog>
  );
}
