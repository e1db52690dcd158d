import { Button, Group, Stack, Switch } from '@mantine/core';
import { upperFirst } from '@mantine/hooks';
import { IconUsers } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import type { Person } from '#shared/accounts/people/api';
import { isFuelActive } from '#shared/commerce/fuel/rules';
import { serverTime } from '@/lib/config';
import { formatDate } from '@/lib/format';
import { useIsAdmin } from '@/lib/me';
import { useFilters } from '@/lib/use-filters';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { PagedList } from '@/ui/staff/paged-list';
import { SearchFilter } from '@/ui/staff/search-filter';
import { Tag } from '@/ui/tag';
import { PersonDrawer } from './person-drawer';
import { usePeople } from './queries';

const EMPTY = {
  icon: IconUsers,
  title: 'Nobody matches',
  text: 'Type the start of a name, or a whole email, number or id.',
};

const tags = ({ roles, fuel, suspended }: Person) => (
  <Group gap={4}>
    {suspended && <Tag tone="red">Suspended</Tag>}
    {isFuelActive(fuel, serverTime()) && <Tag>{fuel.name}</Tag>}
    {roles.map((role) => (
      <Tag key={role} tone="dark">
        {upperFirst(role)}
      </Tag>
    ))}
  </Group>
);

const COLUMNS: Column<Person>[] = [
  { title: 'Name', cell: ({ name }) => name || 'No name yet' },
  { title: 'Contact', cell: ({ email, phone }) => email ?? phone, wideOnly: true },
  { title: 'Joined', cell: ({ createdAt }) => formatDate(createdAt), wideOnly: true },
  { title: 'Status', cell: tags },
];

export function Directory() {
  const filters = useFilters();
  const [q, only] = [filters.get('q'), filters.get('only') ? ('staff' as const) : undefined];
  const query = usePeople(q, only);
  const isAdmin = useIsAdmin();
  const userId = filters.get('person');
  return (
    <Stack>
      <Group justify="space-between">
        <SearchFilter label="Name, email, number, id or watermark" />
        <Switch
          mr="auto"
          label="Staff only"
          size="md"
          color="teal"
          py={10}
          checked={!!only}
          onChange={() => filters.set({ only: only ? '' : 'staff' })}
        />
        {isAdmin && (
          <Button component={Link} to="?tab=import" variant="default">
            Import students
          </Button>
        )}
      </Group>
      <PagedList query={query} what="the people" empty={EMPTY}>
        {(people) => (
          <DataTable
            label="People"
            rows={people}
            columns={COLUMNS}
            keyOf={({ id }) => id}
            linkOf={({ id }) => filters.linkTo({ person: id })}
          />
        )}
      </PagedList>
      {userId && <PersonDrawer key={userId} userId={userId} onClose={() => filters.set({ person: '' })} />}
    </Stack>
  );
}
