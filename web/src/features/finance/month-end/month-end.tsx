import { Group, Skeleton, Stack } from '@mantine/core';
import { type Period, periodOf } from '#shared/finance/periods';
import { useFilters } from '@/lib/use-filters';
import { Loaded } from '@/ui/loaded';
import { DayFilter, isDay } from '../day-filter';
import { MonthSelect, useChosenMonth } from '../month-select';
import { useMonth, useReconciliation } from '../queries';
import { Closing } from './closing';
import { Differences } from './differences';
import { Exports } from './exports';
import { Reconcile } from './reconcile';
import { TieOut } from './tie-out';

function Steps({ month, period }: { month?: string; period: Period }) {
  const query = useReconciliation(period);
  const runState = `${query.data?.run?.startedAt} ${query.data?.run?.state}`;
  const status = useMonth(period.from.slice(0, 7), runState);
  const closed = !!status.data?.closed;
  return (
    <Loaded query={query} what="the reconciliation" skeleton={<Skeleton h={320} />}>
      {({ run, open }) => (
        <>
          <Reconcile period={period} run={run} closed={closed} />
          {(run?.result || open > 0 || closed) && (
            <Differences period={period} open={open} runState={runState} closed={closed} />
          )}
          {run?.result && <TieOut {...run.result} />}
          {month && <Closing month={month} query={status} />}
          {month && <Exports month={month} />}
        </>
      )}
    </Loaded>
  );
}

export function MonthEnd() {
  const filters = useFilters();
  const month = useChosenMonth();
  const whole = periodOf(month);
  const [from, to] = (['from', 'to'] as const).map((end) =>
    isDay(filters.get(end)) ? filters.get(end) : whole[end],
  ) as [string, string];
  return (
    <Stack>
      <Group gap="sm" align="end">
        <MonthSelect month={month} />
        <DayFilter label="From" day={from} onChange={(day) => filters.set({ from: day })} />
        <DayFilter label="To" day={to} onChange={(day) => filters.set({ to: day })} />
      </Group>
      <Steps
        key={from + to}
        month={from === whole.from && to === whole.to ? month : undefined}
        period={{ from, to }}
      />
    </Stack>
  );
}
