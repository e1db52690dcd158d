import { Button, Paper, Skeleton, Stack, Text, Title } from '@mantine/core';
import { Link } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { useServerClock } from '@/features/assessment/grading/clock';
import { Loaded } from '@/ui/loaded';
import { LocalText } from '@/ui/local-text';
import { currentPhase } from '../phase';
import type { Series } from '../queries';
import { TimeUntil } from '../time-until';
import { describeTime } from './test-row';

type Test = Series['tests'][number];

/** Of those not yet sat: the open one that closes first, or the next to open, or else one that stays open. */
function findNext(tests: Test[], now: number) {
  const inPhase = (phase: string) =>
    tests.filter((test) => !test.sitting && currentPhase(test, now) === phase);
  const closing = inPhase('open').filter(({ closesAt }) => closesAt);
  return [
    ...closing.toSorted((a, b) => (a.closesAt ?? 0) - (b.closesAt ?? 0)),
    ...inPhase('upcoming').toSorted((a, b) => (a.opensAt ?? 0) - (b.opensAt ?? 0)),
    ...inPhase('open'),
  ][0];
}

function Card({ test, clockLead }: { test: Test; clockLead: number }) {
  const phase = useServerClock(clockLead, (now) => currentPhase(test, now));
  return (
    <Paper component="section" aria-label={t('Next test')} withBorder radius="lg" p="md" mt="xs">
      <Stack gap="sm" align="start">
        <div>
          <Text size="sm" fw={700} c="var(--color-done)">
            {phase === 'open' ? t('Open now') : t('Next test')}
          </Text>
          <Title order={2}>{test.name}</Title>
          <Text size="sm" c="dimmed">
            <LocalText>{describeTime(test, phase)}</LocalText>
          </Text>
          <Text size="sm" c="dimmed">
            {t('{count, plural, one {# question} other {# questions}}', { count: test.questionCount })} ·{' '}
            {t('{count, plural, one {# minute} other {# minutes}}', { count: test.minutes })}
          </Text>
        </div>
        {phase === 'upcoming' && <TimeUntil time={test.opensAt ?? 0} clockLead={clockLead} />}
        <Button component={Link} to={test.path}>
          {phase === 'open' ? t('Take the test') : t('See the test')}
        </Button>
      </Stack>
    </Paper>
  );
}

export function NextTest({ listed, own, tests, clockLead }: Series) {
  const nextId = useServerClock(clockLead, (now) => findNext(tests, now)?.id);
  const next = tests.find(({ id }) => id === nextId);
  const skeleton = <Skeleton h={180} radius="lg" mt="xs" />;
  if (own.isLoading) return skeleton;
  return (
    <Loaded query={listed} what={t("the tests' times")} skeleton={skeleton}>
      {() => next && <Card test={next} clockLead={clockLead} />}
    </Loaded>
  );
}
