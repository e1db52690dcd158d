import { Button, Group, NativeSelect, Paper, Progress, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { Link } from 'react-router-dom';
import type { PracticeSubject, PracticeTopic } from '#shared/assessment/practice/api';
import { practicePath } from '#shared/assessment/practice/paths';
import { accuracyOf, coverageOf, seenIn, sumProgress } from '#shared/assessment/practice/rules';
import { t } from '#shared/text/messages';
import { useFilters } from '@/lib/use-filters';
import { AccuracyRing, colorOf, toPercent } from './accuracy';
import { OverviewFrame } from './overview-frame';
import { subjectNamed, topicName } from './use-choices';

function Meter({
  name,
  share,
  color,
  detail,
}: {
  name: string;
  share: number;
  color: string;
  detail: string;
}) {
  return (
    <div>
      <Group justify="space-between" gap="xs" mb={4}>
        <Text size="sm">
          {name} <strong>{toPercent(share)}%</strong>
        </Text>
        <Text size="sm" c="dimmed">
          {detail}
        </Text>
      </Group>
      <Progress value={toPercent(share)} color={color} bg="var(--color-line)" aria-label={name} />
    </div>
  );
}

function TopicCard({ subject, topic }: { subject: string; topic: PracticeTopic }) {
  const { name, total, right, wrong, left } = topic;
  const accuracy = accuracyOf(topic);
  const pathOf = (selection?: 'wrong') => practicePath({ subject, topics: [name], selection });
  return (
    <Paper component="article" aria-label={topicName(name)} withBorder radius="lg" p="md">
      <Stack gap="sm" h="100%" justify="space-between">
        <Title order={3}>{topicName(name)}</Title>
        {accuracy !== undefined && (
          <Meter
            name={t('Accuracy')}
            share={accuracy}
            color={colorOf(accuracy)}
            detail={t('{count} of {total} right', { count: right, total: right + wrong })}
          />
        )}
        <Meter
          name={t('Coverage')}
          share={coverageOf(topic)}
          color="blue.7"
          detail={t('{count} of {total} seen', { count: seenIn(topic), total })}
        />
        <Group gap="xs">
          <Button component={Link} to={pathOf()} variant="light" px="md">
            {t('Practise')}
          </Button>
          {wrong + left > 0 && (
            <Button component={Link} to={pathOf('wrong')} variant="default" px="md">
              {t('Retry {count} missed', { count: wrong + left })}
            </Button>
          )}
        </Group>
      </Stack>
    </Paper>
  );
}

function SubjectReport({ name, topics }: PracticeSubject) {
  const sum = sumProgress(topics);
  const begun = topics.filter((topic) => seenIn(topic) > 0);
  const untouched = topics.filter((topic) => seenIn(topic) === 0).toSorted((a, b) => b.total - a.total);
  const columns = { base: 1, sm: 2, lg: 3 };
  return (
    <>
      <Group bg="var(--color-surface)" bdrs="lg" p="xs" wrap="nowrap" gap="xs">
        <AccuracyRing accuracy={accuracyOf(sum)} />
        <div>
          <Text fw={700}>
            {t(begun.length > 0 ? 'Your accuracy in {name}' : 'You have not practised {name} yet', { name })}
          </Text>
          <Text size="sm" c="dimmed">
            {t('{count, number} of {total, number} questions seen. Each counts by your latest answer.', {
              count: seenIn(sum),
              total: sum.total,
            })}
          </Text>
        </div>
      </Group>
      {begun.length > 0 && (
        <>
          <Title order={2}>{t('Weakest first')}</Title>
          <SimpleGrid cols={columns}>
            {begun.map((topic) => (
              <TopicCard key={topic.name} subject={name} topic={topic} />
            ))}
          </SimpleGrid>
        </>
      )}
      {untouched.length > 0 && <Title order={2}>{t('Not started')}</Title>}
      <SimpleGrid cols={columns} verticalSpacing="xs">
        {untouched.map((topic) => (
          <Paper
            key={topic.name}
            component={Link}
            to={practicePath({ subject: name, topics: [topic.name] })}
            withBorder
            radius="lg"
            px="md"
            py="sm"
            c="inherit"
          >
            <Group justify="space-between" wrap="nowrap">
              <Text fw={600}>{topicName(topic.name)}</Text>
              <Text size="sm" c="dimmed" flex="none">
                {t('{count, plural, one {# question} other {# questions}}', { count: topic.total })} ›
              </Text>
            </Group>
          </Paper>
        ))}
      </SimpleGrid>
    </>
  );
}

export default function ReportPage() {
  const filters = useFilters();
  return (
    <OverviewFrame title={t('Topic report')}>
      {(subjects) => {
        const seenOf = ({ topics }: PracticeSubject) => seenIn(sumProgress(topics));
        const mostPractised = subjects.reduce((most, each) => (seenOf(each) > seenOf(most) ? each : most));
        const subject = subjectNamed(subjects, filters.get('subject')) ?? mostPractised;
        return (
          <Stack>
            {subjects.length > 1 && (
              <NativeSelect
                aria-label={t('Subject')}
                maw="26rem"
                data={subjects.map(({ name }) => name)}
                value={subject.name}
                onChange={({ currentTarget }) => filters.set({ subject: currentTarget.value })}
              />
            )}
            <SubjectReport {...subject} />
          </Stack>
        );
      }}
    </OverviewFrame>
  );
}
