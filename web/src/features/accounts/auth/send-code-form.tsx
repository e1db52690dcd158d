import { Button, Stack } from '@mantine/core';
import type { ComponentProps } from 'react';
import { t } from '#shared/text/messages';
import { FormError } from '@/ui/form-error';

interface Props extends Pick<ComponentProps<'form'>, 'onSubmit' | 'children'> {
  sending: { error: Error | null; isPending: boolean };
}

export const SendCodeForm = ({ sending, onSubmit, children }: Props) => (
  <form noValidate onSubmit={onSubmit}>
    <Stack>
      {children}
      <FormError error={sending.error} />
      <Button type="submit" loading={sending.isPending}>
        {t('Send code')}
      </Button>
    </Stack>
  </form>
);
