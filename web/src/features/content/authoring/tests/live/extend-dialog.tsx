import { Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { TestProgress } from '#shared/assessment/tests/staff-api';
import { MINUTE } from '#shared/time';
import { staffApi } from '@/lib/staff-api';
import { Dialog } from '@/ui/dialog';
import { FormButtons } from '@/ui/form-buttons';
import { FormError } from '@/ui/form-error';
import { withStudioRefetch } from '../../queries';
import { TimeField } from '../typed-fields';

const USUAL_MINUTES = 30;

export function ExtendDialog({ progress, onClose }: { progress: TestProgress; onClose: () => void }) {
  const { id, now, closesAt: current = now } = progress;
  const [closesAt, setClosesAt] = useState<number | null>(
    MINUTE * (Math.ceil(Math.max(current, now) / MINUTE) + USUAL_MINUTES),
  );
  const extend = useMutation({
    mutationFn: (time: number) => withStudioRefetch(staffApi.testsStaff.extendWindow({ id, closesAt: time })),
    onSuccess: () => onClose(),
  });
  return (
    <Dialog title="Extend the window" size="28rem" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (closesAt !== null) extend.mutate(closesAt);
        }}
      >
        <Stack gap="sm">
          <Text size="sm">
            It takes effect at once and cannot be undone. Those whom the close cuts short can go on until
            their own minutes are up, and the results wait for the new close.
          </Text>
          <TimeField label="Closes, in IST" required value={closesAt} onChange={setClosesAt} />
          <FormError error={extend.error} />
          <FormButtons type="submit" loading={extend.isPending} onCancel={onClose}>
            Extend
          </FormButtons>
        </Stack>
      </form>
    </Dialog>
  );
}
