import { Group, Paper, Progress, RingProgress, Stack, Text } from '@mantine/core';
import type { AttemptResult } from '#shared/assessment/grading/api';
import { OUTCOMES } from '#shared/assessment/grading/marking';
import { msg, t } from '#shared/text/messages';
import { SECOND } from '#shared/time';
import { OUTCOME_NAMES } from '@/features/assessment/questions/outcome-names';
import { formatClockTime } from '@/lib/format';

const COLORS = { right: 'teal.7', wrong: 'red.7', left: 'gray.5' };

const ENDINGS = {
  student: undefined,
  deadline: msg('The time ran out, and your saved answers were graded.'),
  interruptions: msg('The test was submitted because you left it too many times.'),
};

export function ScoreCard({ result }: { result: AttemptResult }) {
  const { percent, marks, maxMarks, grade, timeTaken, endedBy } = result;
  const total = result.right + result.wrong + result.left;
  return (
    <Paper component="section" aria-label={t('Analysis')} withBorder radius="lg" p="md">
      <Stack gap="sm">
        <Group wrap="nowrap">
          <RingProgress
            size={112}
            thickness={9}
            rootColor="var(--color-line)"
            sections={[{ value: percent, color: COLORS.right }]}
            label={
              <Text ta="center" fw={700}>
                {percent}%
              </Text>
            }
          />
          <div>
            <Text size="xl" fw={700}>
              {t('{marks} of {total} marks', { marks, total: maxMarks })}
            </Text>
            {grade && <Text fw={600}>{t('Grade {grade}', { grade })}</Text>}
            <Text size="sm" c="dimmed">
              {t('Time taken {time}', { time: formatClockTime(timeTaken / SECOND) })}
            </Text>
          </div>
        </Group>
        <Progress.Root size="lg">
          {OUTCOMES.map((outcome) => (
            <Progress.Section
              key={outcome}
              value={(100 * result[outcome]) / total}
              color={COLORS[outcome]}
              aria-label={t(OUTCOME_NAMES[outcome])}
            />
          ))}
        </Progress.Root>
        <Group justify="space-between" gap="xs">
          {OUTCOMES.map((outcome) => (
            <Text key={outcome} size="sm">
              <Text
                span
                c={COLORS[outcome]}
                aria-hidden
                display="inline-block"
                w={10}
                h={10}
                mr={6}
                bdrs="xl"
                bg="currentColor"
              />
              <strong>{result[outcome]}</strong> {t(OUTCOME_NAMES[outcome])}
            </Text>
          ))}
        </Group>
        {ENDINGS[endedBy] && (
          <Text size="sm" c="dimmed">
            {t(ENDINGS[endedBy])}
          </Text>
        )}
      </Stack>
    </Paper>
  );
}
