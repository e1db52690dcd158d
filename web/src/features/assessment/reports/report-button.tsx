import { Button } from '@mantine/core';
import { IconFlag } from '@tabler/icons-react';
import { useState } from 'react';
import { ReportDialog, reportTitle } from './report-dialog';

/** Goes beside a solution. Absent without a `questionId`, which a question that gives marks to all lacks. */
export function ReportButton({ questionId, testId }: { questionId?: string; testId?: string }) {
  const [isOpen, setOpen] = useState(false);
  if (!questionId) return null;
  return (
    <>
      <Button
        variant="subtle"
        color="gray"
        c="dimmed"
        px="xs"
        w="fit-content"
        leftSection={<IconFlag size={18} aria-hidden />}
        onClick={() => setOpen(true)}
      >
        {reportTitle(testId)}
      </Button>
      {isOpen && <ReportDialog questionId={questionId} testId={testId} onClose={() => setOpen(false)} />}
    </>
  );
}
