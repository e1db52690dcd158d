import { Group, Paper, Stack, Text } from '@mantine/core';
import type { DoubtThread } from '#shared/teaching/doubts/fields';
import { t } from '#shared/text/messages';
import { RichText } from '@/features/assessment/questions/rich-text';
import { formatDateTime, timeAgo } from '@/lib/format';
import { Photos } from './photos';

export function Conversation({
  messages,
  studentName,
}: Pick<DoubtThread, 'messages'> & { studentName: string }) {
  return (
    <Stack gap="xs" component="section" aria-label={t('Messages')}>
      {messages.map(({ from, name = t('A teacher'), text, photos, sentAt }, at) => (
        <Paper
          key={at}
          component="article"
          withBorder
          p="sm"
          bg={from === 'teacher' ? 'var(--color-surface)' : undefined}
        >
          <Stack gap={6}>
            <Group gap="0 6px" align="baseline">
              <Text size="sm" fw={600} className="breakable">
                {from === 'teacher' ? name : studentName}
              </Text>
              <Text size="xs" c="dimmed" title={formatDateTime(sentAt)}>
                {timeAgo(sentAt)}
              </Text>
            </Group>
            {text && <RichText text={text} links={from === 'teacher'} />}
            <Photos photos={photos} />
          </Stack>
        </Paper>
      ))}
    </Stack>
  );
}
