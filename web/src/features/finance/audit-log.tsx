import { Group, Stack, Text } from '@mantine/core';
import { IconListDetails } from '@tabler/icons-react';
import { useFilters } from '../../lib/use-filters';
import { type Column, DataTable } from '../../ui/staff/data-table';
import { PagedList } from '../../ui/staff/paged-list';
import { SearchFilter } from '../../ui/staff/search-filter';
import { timeOf } from './format';
import { MonthSelect, useChosenMonth } from './month-select';
import { useAuditLog } from './queries';

type Entry = NonNullable<ReturnType<typeof useAuditLog>['data']>[number];

const COLUMNS: Column<Entry>[] = [
  { title: 'When (IST)', cell: ({ at }) => timeOf(at).replace(' ', '\u00a0') },
  {
    title: 'Who',
    cell: ({ actor, actorName }) => (
      <span title={actor} className={actorName ? undefined : 'breakable'}>
        {actorName ?? actor}
      </span>
    ),
  },
  {
    title: 'What',
    cell: ({ action, subject, reason }) => (
      <div className="breakable" style={{ minWidth: '9rem' }}>
        {action}
        <Text size="xs" c="dimmed">
          {subject}
        </Text>
        <Text size="xs" hiddenFrom="md">
          {reason}
        </Text>
      </div>
    ),
  },
  { title: 'Why', wideOnly: true, cell: ({ reason }) => <span className="breakable">{reason}</span> },
];

export default function AuditLog() {
  const month = useChosenMonth(0);
  const q = useFilters().get('q') || undefined;
  const query = useAuditLog({ month, q });
  const text = q
    ? 'Letter case counts. Try other words, or another month.'
    : 'Staff changed nothing in this month.';
  return (
    <Stack>
      <Group justify="space-between" align="end">
        <MonthSelect month={month} />
        <SearchFilter label="Filter by action, subject or reason" />
      </Group>
      <PagedList
        query={query}
        what="the audit log"
        empty={{ icon: IconListDetails, title: 'No entries', text }}
      >
        {(entries) => (
          <DataTable label="Staff actions" rows={entries} columns={COLUMNS} keyOf={({ id }) => id} />
        )}
      </PagedList>
    </Stack>
  );
}
