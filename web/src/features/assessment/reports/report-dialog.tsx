import { NativeSelect, Stack, Textarea } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { MAX_REPORT_LENGTH, REPORT_REASONS, type ReportReason } from '#shared/assessment/reports/rules';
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

export const reportTitle = (testId?: string) => (testId ? 'Challenge this key' : 'Report a mistake');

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
      notify({ message: 'Thank you. We will tell you what the teachers find.' });
      onClose();
    },
  });
  return (
    <Dialog title={reportTitle(testId)} size="28rem" onClose={onClose}>
      <Stack>
        <NativeSelect
          label="Where is it?"
          data={REPORT_REASONS.map((value) => ({ value, label: REASON_NAMES[value] }))}
          value={reason}
          onChange={({ currentTarget }) => setReason(currentTarget.value as ReportReason)}
        />
        <Textarea
          label="What is wrong?"
          description="Teachers read this without your name."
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
          Send
        </FormButtons>
      </Stack>
    </Dialog>
  );
}
