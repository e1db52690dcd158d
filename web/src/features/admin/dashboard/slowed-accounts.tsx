import { Anchor, Text } from '@mantine/core';
import { Link } from 'react-router-dom';
import { KEY_LIMITS } from '#shared/content/media/protection';
import { formatCount, formatDateTime } from '@/lib/format';
import { DataTable } from '@/ui/staff/data-table';
import { Panel } from '@/ui/staff/panel';
import { useSlowedAccounts } from './queries';

export function SlowedAccounts() {
  const accounts = useSlowedAccounts().data?.accounts ?? [];
  const [hourly, daily] = KEY_LIMITS.map(({ max }) => max);
  if (accounts.length === 0) return null;
  return (
    <Panel title="Accounts that may be copying videos">
      <Text size="sm" c="dimmed" mb="xs">
        They asked for more than {hourly} paid lectures in an hour or {daily} in a day, and were made to wait.
      </Text>
      <DataTable
        label="Slowed accounts"
        rows={accounts}
        keyOf={({ userId }) => userId}
        columns={[
          {
            title: 'Student',
            cell: ({ userId, name }) => (
              <Anchor component={Link} to={`/staff/people?q=${userId}`} inherit>
                {name || userId}
              </Anchor>
            ),
          },
          { title: 'Last refused', cell: ({ slowedAt }) => formatDateTime(slowedAt) },
          { title: 'Refusals', cell: ({ refusals }) => formatCount(refusals), numeric: true },
        ]}
      />
    </Panel>
  );
}
