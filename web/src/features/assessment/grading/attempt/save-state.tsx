import { Text } from '@mantine/core';
import { t } from '#shared/text/messages';
import { offlineReason } from '@/lib/connection';
import type { AnswerSheetState } from './use-answer-sheet';
import { pendingAnswersWarning } from './warnings';

export function SaveState({ isDisconnected, pendingCount }: AnswerSheetState) {
  const isAtRisk = isDisconnected && pendingCount > 0;
  const usual = pendingCount > 0 ? t('Saving…') : t('All answers saved');
  return (
    <Text
      component="output"
      display="block"
      size="xs"
      mb="xs"
      c={isAtRisk ? 'var(--mantine-color-error)' : 'dimmed'}
    >
      {isAtRisk ? `${offlineReason()} ${pendingAnswersWarning(pendingCount)}` : usual}
    </Text>
  );
}
