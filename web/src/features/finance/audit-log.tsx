import { Anchor, Group, Stack, Text } from '@mantine/core';
import { IconListDetails } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import type { AuditPart } from '#shared/admin/dashboard/api';
import { useFilters } from '@/lib/use-filters';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { PagedList } from '@/ui/staff/paged-list';
import { SearchFilter } from '@/ui/staff/search-filter';
import { timeOf } from './format';
import { MonthSelect, useChosenMonth } from './month-select';
import { useAuditLog } from './queries';

type Entry = NonNullable<ReturnType<typeof useAuditLog>['data']>[number];

const Part = ({ text, path }: AuditPart) =>
  path ? (
    <Anchor component={Link} to={path} underline="always" inherit>
      {text}
    </Anchor>
  ) : (
    text
  );

const COLUMNS: Column<Entry>[] = [
  { title: 'When (IST)', cell: ({ at }) => timeOf(at).replace(' ', '\u00a0') },
  {
    title: 'What',
    cell: ({ sentence, quote, reason }) => (
      <div className="breakable" style={{ minWidth: '9rem' }}>
        {sentence.map((part, place) => (
          <Part key={place} {...part} />
        ))}
        {quote && (
          <Text size="sm" c="dimmed" dir="auto" style={{ whiteSpace: 'pre-wrap' }}>
            “{quote}”
          </Text>
        )}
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
  const noMatch = query.hasNextPage
    ? 'Show more looks further back in the month.'
    : 'Try other words, or another month.';
  const text = q ? noMatch : 'Staff changed nothing in this month.';
  return (
    <Stack>
      <Group justify="space-between" align="end">
        <MonthSelect month={month} />
        <SearchFilter label="Find a name, an action or a reason" />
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
