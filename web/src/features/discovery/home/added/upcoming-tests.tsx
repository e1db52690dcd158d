import { Text, Title } from '@mantine/core';
import { Link } from 'react-router-dom';
import type { ListedTest } from '#shared/assessment/tests/api';
import { t } from '#shared/text/messages';
import { useServerClock } from '@/features/assessment/grading/clock';
import { currentPhase, PHASE_NAMES } from '@/features/assessment/tests/phase';
import { clockLeadOf } from '@/features/assessment/tests/queries';
import { describeTime } from '@/features/assessment/tests/series/test-row';
import { LocalText } from '@/ui/local-text';
import { useUpcomingTests } from '../queries';
import { LoadedStrip } from '../strip';
import classes from './cards.module.css';

function TestCard({ test }: { test: ListedTest & { courseName: string } }) {
  const phase = useServerClock(clockLeadOf(), (now) => currentPhase(test, now));
  return (
    <Link to={test.path} className={classes.card}>
      <Text size="xs" fw={700} c={phase === 'open' ? 'var(--color-done)' : 'var(--mantine-color-anchor)'}>
        {t(PHASE_NAMES[phase])}
        {!test.paid && ` · ${t('Free')}`}
      </Text>
      <Title order={3} lineClamp={2}>
        {test.name}
      </Title>
      <Text size="sm" c="dimmed" lineClamp={1}>
        {test.courseName}
      </Text>
      <Text size="sm" fw={600} mt="auto" pt="xs">
        <LocalText>{describeTime(test, phase)}</LocalText>
      </Text>
      <Text size="sm" c="dimmed">
        {t('{count, plural, one {# question} other {# questions}}', { count: test.questionCount })} ·{' '}
        {t('{count, plural, one {# minute} other {# minutes}}', { count: test.minutes })}
      </Text>
    </Link>
  );
}

export function UpcomingTests({ title }: { title: string }) {
  return (
    <LoadedStrip title={title} what={t('the upcoming tests')} query={useUpcomingTests()}>
      {({ tests }) => tests.map((test) => <TestCard key={test.id} test={test} />)}
    </LoadedStrip>
  );
}
