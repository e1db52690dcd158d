import { Alert, Button, Stack, Text } from '@mantine/core';
import { useNavigate } from 'react-router-dom';
import type { AttemptResult, PendingResult } from '#shared/assessment/grading/api';
import { t } from '#shared/text/messages';
import { useMessageDraft } from '@/features/community/support/use-message-draft';
import { formatDateTime } from '@/lib/format';
import { lateNotice } from './attempt/warnings';

export function LateAnswers({ kind, title, submittedAt, lateAnswers }: AttemptResult | PendingResult) {
  const navigate = useNavigate();
  const begin = useMessageDraft();
  if (!lateAnswers) return null;
  function ask() {
    begin(
      t(
        'Please void my test in {title}, which ended on {date}. {count} of my answers arrived too late, because my connection failed.',
        { title, date: formatDateTime(submittedAt), count: lateAnswers },
      ),
    );
    void navigate('/support');
  }
  return (
    <Alert color="orange" title={lateNotice(lateAnswers)}>
      {kind === 'certification' && (
        <Stack gap="xs" align="start">
          <Text size="sm">{t('If we void this attempt, you can take the test again at no cost.')}</Text>
          <Button variant="default" onClick={ask}>
            {t('Ask us to void it')}
          </Button>
        </Stack>
      )}
    </Alert>
  );
}
