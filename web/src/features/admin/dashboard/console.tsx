import { Button, Group, SimpleGrid, Skeleton, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { LearnerStatistics } from '#shared/admin/dashboard/overview-api';
import { formatDateTime, formatCount } from '@/lib/format';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';
import { DataTable } from '@/ui/staff/data-table';
import { Panel } from '@/ui/staff/panel';
import { TwoColumns } from '@/ui/two-columns';
import { AcademyExport } from './academy-export';
import { Checklist } from './checklist';
import { CountsChart } from './counts-chart';
import { DropOffs } from './drop-offs';
import { FailedTasks } from './failed-tasks';
import { useDashboardFigures } from './queries';
import { SlowedAccounts } from './slowed-accounts';
import { VideoBill } from './video-bill';

const DAY_LABEL = new Intl.DateTimeFormat('en-IN', { day: 'numeric', month: 'short', timeZone: 'UTC' });

const summary = (text: string) => (
  <Text size="sm" c="dimmed">
    {text}
  </Text>
);

function Students({ survey }: { survey: LearnerStatistics }) {
  const { days, active } = survey;
  const series = (count: 'signUps' | 'active') =>
    days.map((day) => ({ label: DAY_LABEL.format(new Date(day.day)), count: day[count] }));
  const signUps = days.reduce((sum, day) => sum + day.signUps, 0);
  return (
    <>
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        <Panel title="Sign-ups" aside={summary(`${formatCount(signUps)} in ${days.length} days`)}>
          <CountsChart titles={['Day', 'Sign-ups']} rows={series('signUps')} />
        </Panel>
        <Panel
          title="Active students"
          aside={summary(`${formatCount(active.week)} in 7 days, ${formatCount(active.month)} in 30`)}
        >
          <CountsChart titles={['Day', 'Opened a lecture']} rows={series('active')} />
        </Panel>
      </SimpleGrid>
      <DropOffs survey={survey} />
    </>
  );
}

function SearchMisses({ misses }: { misses: { query: string; count: number }[] }) {
  return (
    <Panel title="Searches that found nothing" aside={summary('This month and the last')}>
      {misses.length === 0 ? (
        <Text size="sm">None so far.</Text>
      ) : (
        <DataTable
          label="Missed searches"
          rows={misses}
          keyOf={({ query }) => query}
          columns={[
            { title: 'Search', cell: ({ query }) => query },
            { title: 'Times', cell: ({ count }) => formatCount(count), numeric: true },
          ]}
        />
      )}
    </Panel>
  );
}

/** `children` are other areas' panels. */
export function Dashboard({ children }: { children: ReactNode }) {
  const { query, count, isCounting } = useDashboardFigures();

  return (
    <Stack>
      <Checklist />
      {children}
      <Loaded query={query} what="the figures" skeleton={<Skeleton h={300} radius="lg" />}>
        {({ survey }) => (
          <>
            <Group justify="space-between" wrap="nowrap">
              {summary(
                `Students are counted once a day${survey ? `, last on ${formatDateTime(survey.countedAt)}` : ''}.`,
              )}
              <Button variant="default" flex="none" loading={isCounting} onClick={() => count.mutate()}>
                Count now
              </Button>
            </Group>
            <FormError error={count.error} />
            {survey && <Students survey={survey} />}
            {survey?.video && <VideoBill usage={survey.video} />}
          </>
        )}
      </Loaded>
      <TwoColumns spacing="md">
        {query.data && <SearchMisses misses={query.data.misses} />}
        <FailedTasks />
      </TwoColumns>
      <SlowedAccounts />
      <AcademyExport />
    </Stack>
  );
}
