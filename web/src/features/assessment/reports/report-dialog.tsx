import { NativeSelect, Stack, Textarea } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { MAX_REPORT_LENGTH, REPORT_REASONS, type ReportReason } from '#shared/assessment/reports/rules';
import { t } from '#shared/text/messages';
import { api } from '@/lib/api';
import { notify } from '@/lib/notify';
import { Dialog } from '@/ui/dialog';
import { FormButtons } from '@/ui/form-buttons';
import { FormError } from '@/ui/form-error';
import { REASON_NAMES } from './reasons';

interface Props {
  questionId: string;
  /** Makes the report a challenge to this test's key. */
  testId?: string;
  onClose: () => void;
}

export const reportTitle = (testId?: string) => (testId ? t('Challenge this key') : t('Report a mistake'));

export function ReportDialog({ questionId, testId, onClose }: Props) {
  const [reason, setReason] = useState<ReportReason>('key');
  const [text, setText] = useState('');
  const send = useMutation({
    mutationFn: () =>
      api.reports.reportMistake({
        questionId,
        testId,
        reason,
        text,
        path: location.pathname + location.search,
      }),
    onSuccess() {
      notify({ message: t('Thank you. We will tell you what the teachers find.') });
      onClose();
    },
  });
  return (
    <Dialog title={reportTitle(testId)} size="28rem" onClose={onClose}>
      <Stack>
        <NativeSelect
          label={t('Where is it?')}
          data={REPORT_REASONS.map((value) => ({ value, label: t(REASON_NAMES[value]) }))}
          value={reason}
          onChange={({ currentTarget }) => setReason(currentTarget.value as ReportReason)}
        />
        <Textarea
          label={t('What is wrong?')}
          description={t('Teachers read this without your name.')}
          size="md"
          rows={4}
          maxLength={MAX_REPORT_LENGTH}
          value={text}
          onChange={({ currentTarget }) => setText(currentTarget.value)}
        />
        <FormError error={send.error} />
        <FormButtons
          onCancel={onClose}
          disabled={!text.trim()}
          loading={send.isPending}
          onClick={() => send.mutate()}
        >
          {t('Send')}
        </FormButtons>
      </Stack>
    </Dialog>
  );
}
