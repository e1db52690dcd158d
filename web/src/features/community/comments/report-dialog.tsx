import { Button, Radio, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { REPORT_REASONS, type ReportReason } from '#shared/community/comments/rules';
import { t } from '#shared/text/messages';
import { api } from '@/lib/api';
import { notify } from '@/lib/notify';
import { Dialog } from '@/ui/dialog';
import { FormError } from '@/ui/form-error';

export function ReportDialog({
  onClose,
  ...comment
}: {
  lectureId: string;
  id: string;
  onClose: () => void;
}) {
  const [reason, setReason] = useState<ReportReason>('spam');
  const report = useMutation({
    mutationFn: () => api.comments.reportComment({ ...comment, reason }),
    onSuccess() {
      notify({ tone: 'success', message: t('Thank you. We will look at it.') });
      onClose();
    },
  });
  return (
    <Dialog title={t('Report this comment')} size="24rem" onClose={onClose}>
      <Stack>
        <Radio.Group aria-label={t('Reason')} value={reason} onChange={(value) => setReason(value)}>
          {Object.entries(REPORT_REASONS).map(([value, label]) => (
            <Radio key={value} value={value} label={t(label)} size="md" py={10} />
          ))}
        </Radio.Group>
        <FormError error={report.error} />
        <Button loading={report.isPending} onClick={() => report.mutate()}>
          {t('Send report')}
        </Button>
      </Stack>
    </Dialog>
  );
}
