import { Stack, Text, Title } from '@mantine/core';
import type { ShownReport } from '#shared/accounts/people/students-api';
import { formatCount } from '@/lib/format';
import { Facts } from '@/ui/facts';
import { type Column, DataTable } from '@/ui/staff/data-table';

type Finding = ShownReport['problems'][number] & { key: string };

const COLUMNS: Column<Finding>[] = [
  { title: 'Line', cell: ({ line }) => line },
  { title: 'Message', cell: ({ message }) => <span className="breakable">{message}</span> },
];

export function Findings({
  title,
  note,
  shown,
  count,
}: {
  title: string;
  note: string;
  shown: ShownReport['problems'];
  count: number;
}) {
  if (count === 0) return null;
  return (
    <Stack gap={4}>
      <Title order={3} size="h4">
        {title}: {formatCount(count)}
      </Title>
      <Text size="sm" c="dimmed">
        {note} {count > shown.length && `These are the first ${formatCount(shown.length)}.`}
      </Text>
      <DataTable
        label={title}
        rows={shown.map((each, at) => ({ ...each, key: String(at) }))}
        columns={COLUMNS}
        keyOf={({ key }) => key}
      />
    </Stack>
  );
}

export function Counts({ report, dryRun }: { report: ShownReport; dryRun: boolean }) {
  const unlessZero = (count: number) => (count > 0 ? formatCount(count) : undefined);
  return (
    <Facts
      label="Rows"
      rows={[
        [dryRun ? 'To add' : 'Added', formatCount(report.added)],
        [dryRun ? 'To update' : 'Updated', formatCount(report.updated)],
        ['Unchanged', formatCount(report.unchanged)],
        ['Repeated', unlessZero(report.duplicates)],
        ['Queued for an invitation', unlessZero(report.invited)],
      ]}
    />
  );
}
