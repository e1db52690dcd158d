import { Anchor, Text } from '@mantine/core';
import { IconTrophy } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { REPORTS_PATH } from '#shared/assessment/reports/rules';
import type { CandidateResult, TestProgress } from '#shared/assessment/tests/staff-api';
import { CountsChart } from '@/features/admin/dashboard/counts-chart';
import { formatClockTime, formatCount, formatDateTime } from '@/lib/format';
import { useIsAdmin } from '@/lib/me';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { PagedList } from '@/ui/staff/paged-list';
import { Panel } from '@/ui/staff/panel';
import { VoidButton } from '@/ui/staff/void-button';
import { Label } from '../../labels';
import { useTestResults } from '../queries';
import { DownloadResults, type Ranking } from './download-results';
import { Figures } from './figures';

const COLUMNS: Column<CandidateResult>[] = [
  { title: 'Rank', cell: ({ rank }) => formatCount(rank) },
  { title: 'Name', cell: ({ name }) => <span className="breakable">{name}</span> },
  { title: 'Marks', cell: ({ marks }) => marks, numeric: true },
  { title: 'Percentile', cell: ({ percentile }) => percentile.toFixed(7), numeric: true, wideOnly: true },
  { title: 'Right', cell: ({ right }) => right, numeric: true, wideOnly: true },
  { title: 'Wrong', cell: ({ wrong }) => wrong, numeric: true, wideOnly: true },
  { title: 'Left', cell: ({ left }) => left, numeric: true, wideOnly: 'lg' },
  { title: 'Time', cell: ({ seconds }) => formatClockTime(seconds), numeric: true, wideOnly: 'lg' },
];

const VOIDING: Column<CandidateResult> = {
  title: 'Attempt',
  numeric: true,
  cell: ({ userId, attemptId, name }) => (
    <VoidButton kind="test" about={name} userId={userId} attemptId={attemptId} />
  ),
};

const NOBODY = { icon: IconTrophy, title: 'Nobody was ranked', text: 'No attempt at this test counts.' };

function Table({ id, rankingId }: { id: string; rankingId: string }) {
  const columns = useIsAdmin() ? [...COLUMNS, VOIDING] : COLUMNS;
  return (
    <PagedList query={useTestResults(id, rankingId)} what="the results" empty={NOBODY}>
      {(rows) => (
        <DataTable label="Ranks" rows={rows} columns={columns} keyOf={({ attemptId }) => attemptId} />
      )}
    </PagedList>
  );
}

function Summary({ ranking: { candidates, averageMarks, topMarks, distribution } }: { ranking: Ranking }) {
  return (
    <>
      <Figures figures={{ Ranked: candidates, Average: averageMarks, 'Top marks': topMarks }} />
      <CountsChart
        titles={['Marks', 'Candidates']}
        rows={distribution.map(({ from, to, count }) => ({
          label: `${from} to ${to}`,
          tick: String(from),
          count,
        }))}
      />
    </>
  );
}

export function Results({ progress }: { progress: TestProgress }) {
  const { id, ranking, isRanking, phase, closesAt } = progress;
  const state = isRanking && <Label color="blue">Ranking now</Label>;
  if (!ranking) {
    return (
      <Panel title="Results" aside={state}>
        <Text size="sm">
          {closesAt === undefined
            ? 'Students are ranked some minutes after they submit.'
            : 'Everyone is ranked once the test has closed.'}
        </Text>
      </Panel>
    );
  }
  const isHidden = phase !== 'released' && closesAt !== undefined;
  const hasRanks = ranking.candidates > 0;
  return (
    <Panel title="Results" aside={hasRanks && <DownloadResults progress={progress} ranking={ranking} />}>
      <Text component="div" size="sm" c="dimmed">
        Ranked on {formatDateTime(ranking.at)}. {isHidden && 'Students do not see this yet. '}
        Publishing a corrected key ranks everyone again.{' '}
        <Anchor component={Link} to={REPORTS_PATH} inherit underline="always">
          See the challenges to keys
        </Anchor>{' '}
        {state}
      </Text>
      {hasRanks && <Summary ranking={ranking} />}
      <Table id={id} rankingId={ranking.id} />
    </Panel>
  );
}
