import { Button, Group, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { t } from '#shared/text/messages';
import { FormError } from '@/ui/form-error';

interface Props {
  value: string;
  message: string;
  onRemove: () => Promise<unknown>;
}

/** A coupon or a GSTIN that is part of the order, and can be taken out again. */
export function AppliedCode({ value, message, onRemove }: Props) {
  const removal = useMutation({ mutationFn: () => onRemove() });
  return (
    <>
      <Group justify="space-between" wrap="nowrap" gap="xs">
        <div>
          <Text size="sm" fw={700}>
            {value}
          </Text>
          <Text component="output" display="block" size="sm" c="var(--color-done)">
            {message}
          </Text>
        </div>
        <Button
          variant="subtle"
          px="xs"
          flex="none"
          aria-label={t('Remove {name}', { name: value })}
          loading={removal.isPending}
          onClick={() => removal.mutate()}
        >
          {t('Remove')}
        </Button>
      </Group>
      <FormError error={removal.error} />
    </>
  );
}
