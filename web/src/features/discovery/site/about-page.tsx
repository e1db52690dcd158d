import { Button, Group, Paper, SimpleGrid, Skeleton, Stack, Text, Title } from '@mantine/core';
import { t } from '#shared/text/messages';
import { useCatalog } from '@/lib/catalog';
import { config } from '@/lib/config';
import { formatCount, formatStudyTime } from '@/lib/format';
import { site } from '@/lib/site';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import AppBlock from './app-block';
import { Contact } from './contact';
import { useAbout } from './queries';

const NETWORKS = [
  ['youtube', 'YouTube'],
  ['facebook', 'Facebook'],
  ['twitter', 'Twitter'],
  ['instagram', 'Instagram'],
  ['linkedin', 'LinkedIn'],
] as const;

function Figure({
  label,
  value,
  format = formatCount,
}: {
  label: string;
  value?: number;
  format?: (value: number) => string;
}) {
  if (!value) return null;
  return (
    <Paper withBorder radius="lg" p="md">
      <Text component="dt" size="sm" c="dimmed">
        {label}
      </Text>
      <Text component="dd" m={0} fz="h2" fw={700}>
        {format(value)}
      </Text>
    </Paper>
  );
}

function Figures() {
  const { views, subscribers, watchHours } = useAbout().data ?? {};
  return (
    <Loaded query={useCatalog()} what={t('our figures')} skeleton={<Skeleton h={90} radius="lg" />}>
      {({ streams }) => {
        const courses = streams.flatMap((stream) => stream.courses);
        const total = (field: 'lectureCount' | 'quizCount' | 'durationSeconds') =>
          courses.reduce((sum, course) => sum + course[field], 0);
        return (
          <SimpleGrid component="dl" m={0} cols={{ base: 2, sm: 4 }}>
            <Figure label={t('Courses')} value={courses.length} />
            <Figure label={t('Lectures')} value={total('lectureCount')} />
            <Figure label={t('Quizzes')} value={total('quizCount')} />
            <Figure label={t('Video')} value={total('durationSeconds')} format={formatStudyTime} />
            <Figure label={t('Views')} value={views} />
            <Figure label={t('Subscribers')} value={subscribers} />
            <Figure
              label={t('Watch Time')}
              value={watchHours}
              format={(hours) => `${formatCount(hours)} h`}
            />
          </SimpleGrid>
        );
      }}
    </Loaded>
  );
}

export default function AboutPage() {
  const { links } = config;
  const { brand } = site;
  return (
    <Page title={t('About')} width="medium">
      <Stack gap="xl">
        <Stack gap="sm">
          <Title>{t('About {academy}', { academy: brand.name })}</Title>
          <Loaded query={useAbout()} what={t('this page')} skeleton={<Skeleton h={84} />}>
            {({ mission }) => <Text size="lg">{t(mission)}</Text>}
          </Loaded>
        </Stack>
        <Figures />
        <Stack component="section" gap="xs">
          <Title order={2}>{t('Get in touch')}</Title>
          <Contact />
          <Group gap="xs">
            {NETWORKS.filter(([key]) => links[key]).map(([key, label]) => (
              <Button
                key={key}
                component="a"
                href={links[key]}
                target="_blank"
                rel="noreferrer"
                variant="default"
              >
                {label}
              </Button>
            ))}
          </Group>
        </Stack>
        <AppBlock />
      </Stack>
    </Page>
  );
}
