import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { useEffect } from 'react';
import { Link } from 'react-router-dom';
import type { Outcome } from '#shared/assessment/grading/marking';
import { practicePath, TOPIC_REPORT_PATH } from '#shared/assessment/practice/paths';
import { sumOf } from '#shared/sum';
import { t } from '#shared/text/messages';
import { SECOND } from '#shared/time';
import { formatClockTime } from '@/lib/format';
import { AccuracyRing } from './accuracy';
import type { LoadedSet } from './queries';
import { QuestionHeading, Solution } from './question-parts';
import { SetHeader } from './set-header';

export function SetSummary({ set }: { set: LoadedSet }) {
  const { id, subject, questions, startedAt, deadline, finishedAt = startedAt } = set;
  useEffect(() => {
    scrollTo({ top: 0 });
  }, []);
  const count = (wanted: Outcome) => questions.filter(({ outcome }) => outcome === wanted).length;
  const time = deadline ? finishedAt - startedAt : sumOf(questions, ({ spent = 0 }) => spent);
  const topics = [...new Set(questions.map(({ topic = '' }) => topic))];
  return (
    <Stack>
      <SetHeader set={set} />
      <Group
        component="section"
        aria-label={t('Summary')}
        bg="var(--color-surface)"
        bdrs="lg"
        p="xs"
        wrap="nowrap"
        gap="xs"
      >
        <AccuracyRing accuracy={questions.length > 0 ? count('right') / questions.length : undefined} />
        <div>
          <Text size="xl" fw={700}>
            {questions.length > 0
              ? t('{count} of {total} right', { count: count('right'), total: questions.length })
              : t('Nothing answered')}
          </Text>
          <Text size="sm" c="dimmed">
            {t('{wrong} wrong · {left} skipped', { wrong: count('wrong'), left: count('left') })}
          </Text>
          <Text size="sm" c="dimmed">
            {t('Time taken {time}', { time: formatClockTime(time / SECOND) })}
          </Text>
        </div>
      </Group>
      {count('wrong') > 0 && (
        <Text size="sm">{t('What you got wrong comes back in your revision deck.')}</Text>
      )}
      <Group gap="xs">
        <Button component={Link} to={practicePath({ subject, topics })} px="md">
          {t('Practise more')}
        </Button>
        <Button
          component={Link}
          to={`${TOPIC_REPORT_PATH}?${new URLSearchParams({ subject }).toString()}`}
          variant="default"
          px="md"
        >
          {t('Topic report')}
        </Button>
      </Group>
      {questions.map((question, at) => (
        <Paper key={question.id} component="article" withBorder radius="lg" p={{ base: 'sm', sm: 'md' }}>
          <Stack gap="xs">
            <QuestionHeading setId={id} question={question} number={at + 1} />
            <Solution question={question} isPassageFolded={questions[at - 1]?.passage === question.passage} />
          </Stack>
        </Paper>
      ))}
    </Stack>
  );
}
