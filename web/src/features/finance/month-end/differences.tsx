import { Group, Skeleton, Text } from '@mantine/core';
import { upperFirst } from '@mantine/hooks';
import type { Difference } from '#shared/finance/api';
import type { Period } from '#shared/finance/periods';
import { DIFFERENCES, keysOf } from '#shared/finance/rules';
import { useFilters } from '@/lib/use-filters';
import { Loaded } from '@/ui/loaded';
import { ShowMore } from '@/ui/show-more';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { Panel } from '@/ui/staff/panel';
import { Tag } from '@/ui/tag';
import { dayOf, money } from '../format';
import { useDifferences } from '../queries';
import { SelectFilter } from '../select-filter';
import { DifferenceDrawer } from './difference-drawer';

const TONES = { open: 'red', resolved: 'teal', cleared: 'dark' } as const;
const [KINDS, STATUSES] = [keysOf(DIFFERENCES), keysOf(TONES)];

const COLUMNS: Column<Difference>[] = [
  { title: 'Kind', cell: ({ kind }) => DIFFERENCES[kind].title },
  {
    title: 'Day',
    wideOnly: true,
    cell: ({ at }) => <span style={{ whiteSpace: 'nowrap' }}>{dayOf(at)}</span>,
  },
  {
    title: 'Detail',
    wideOnly: true,
    cell: ({ detail, outcome, respondBy }) =>
      [detail, outcome, respondBy && `Respond by ${dayOf(respondBy)}.`].filter(Boolean).join(' '),
  },
  { title: 'Amount', numeric: true, cell: ({ amount }) => money(amount) },
  { title: 'Status', cell: ({ status }) => <Tag tone={TONES[status]}>{upperFirst(status)}</Tag> },
];

interface Props {
  period: Period;
  open: number;
  runState: string;
  closed: boolean;
}

export function Differences({ period, open, runState, closed }: Props) {
  const filters = useFilters();
  const [kind, status] = [filters.oneOf('kind', KINDS), filters.oneOf('status', STATUSES)];
  const query = useDifferences({ ...period, kind, status }, runState);
  const covered = filters.get('delivery') || filters.get('timeline');
  const chosen = !covered && query.data?.find(({ id }) => id === filters.get('difference'));
  return (
    <Panel
      title="Differences"
      aside={<Tag tone={open > 0 ? 'red' : 'teal'}>{open > 0 ? `${open} open` : 'None open'}</Tag>}
    >
      <Group gap="sm">
        <SelectFilter
          name="kind"
          label="Kind"
          options={KINDS.map((value) => ({ value, label: DIFFERENCES[value].title }))}
        />
        <SelectFilter
          name="status"
          label="Status"
          options={STATUSES.map((value) => ({ value, label: upperFirst(value) }))}
        />
      </Group>
      <Loaded query={query} what="the differences" skeleton={<Skeleton h={160} />}>
        {(rows) =>
          rows.length > 0 ? (
            <DataTable
              label="List of differences"
              rows={rows}
              columns={COLUMNS}
              keyOf={({ id }) => id}
              linkOf={({ id }) => filters.linkTo({ difference: id })}
            />
          ) : (
            <Text size="sm">
              {kind || status ? 'None matches these filters.' : 'Orders, payments and settlements all agree.'}
            </Text>
          )
        }
      </Loaded>
      <ShowMore query={query} />
      {chosen && (
        <DifferenceDrawer
          key={chosen.id}
          difference={chosen}
          closed={closed}
          onClose={() => filters.set({ difference: '' })}
        />
      )}
    </Panel>
  );
}
