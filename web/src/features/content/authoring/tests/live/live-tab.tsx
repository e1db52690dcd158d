import { Button, Group, Skeleton, Stack } from '@mantine/core';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { TestProgress } from '#shared/assessment/tests/staff-api';
import { formatDateTime, formatTime } from '@/lib/format';
import { Facts } from '@/ui/facts';
import { Loaded } from '@/ui/loaded';
import { Panel } from '@/ui/staff/panel';
import { TwoColumns } from '@/ui/two-columns';
import { Label } from '../../labels';
import { type TestProps, useTestProgress } from '../queries';
import { ExtendDialog } from './extend-dialog';
import { Figures } from './figures';
import { Notices } from './notices';
import { Results } from './results';

const PHASES = {
  upcoming: ['blue', 'Not open yet'],
  open: ['teal', 'Open'],
  closed: ['orange', 'Closed, results to come'],
  released: ['teal', 'Results are out'],
} as const;

function Window({ progress }: { progress: TestProgress }) {
  const { phase, opensAt, closesAt, resultsAt, started, submitted, writing, now, path } = progress;
  const [isExtending, setExtending] = useState(false);
  const [color, state] = PHASES[phase];
  return (
    <Panel title="Candidates" aside={<Label color={color}>{state}</Label>}>
      <Figures
        figures={{
          Started: started,
          Submitted: submitted,
          Writing: writing,
          'Ran out of time': started - submitted - writing,
        }}
      />
      <Facts
        label="Times"
        rows={[
          ['Opens', opensAt && formatDateTime(opensAt)],
          ['Closes', closesAt ? formatDateTime(closesAt) : 'Never'],
          ['Results', resultsAt ? formatDateTime(resultsAt) : 'To each student at once'],
          ['Counted at', formatTime(now)],
        ]}
      />
      <Group gap="xs">
        {closesAt !== undefined && phase !== 'released' && (
          <Button variant="default" onClick={() => setExtending(true)}>
            Extend the window
          </Button>
        )}
        <Button component={Link} to={path} variant="default">
          Students' page
        </Button>
      </Group>
      {isExtending && <ExtendDialog progress={progress} onClose={() => setExtending(false)} />}
    </Panel>
  );
}

export function LiveTab({ item }: TestProps) {
  return (
    <Loaded query={useTestProgress(item.id)} what="the test" skeleton={<Skeleton h={320} />}>
      {(progress) => (
        <Stack gap="sm">
          <TwoColumns spacing="sm">
            <Window progress={progress} />
            <Notices progress={progress} />
          </TwoColumns>
          <Results progress={progress} />
        </Stack>
      )}
    </Loaded>
  );
}
