import { Anchor, Group, SegmentedControl, Skeleton, Stack, Table, Text } from '@mantine/core';
import { upperFirst } from '@mantine/hooks';
import { IconInbox, IconSearch } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import type { ThreadView } from '#shared/community/support/api';
import { THREAD_STATUSES } from '#shared/community/support/rules';
import { formatDateTime } from '@/lib/format';
import { useFilters } from '@/lib/use-filters';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { Portrait } from '@/ui/portrait';
import { ShowMore } from '@/ui/show-more';
import { SearchFilter } from '@/ui/staff/search-filter';
import { useThreads } from './queries';
import { ThreadDrawer } from './thread-drawer';
import { WaitingTime } from './wait';

const STATUSES = THREAD_STATUSES.map((value) => ({ value, label: upperFirst(value) }));

const EMPTY = {
  open: "Students' messages appear here as they arrive.",
  closed: 'A conversation that you close is kept here until the student writes again.',
};

function Row({ thread, to }: { thread: ThreadView; to: string }) {
  const { student, last } = thread;
  const preview = (last.from === 'staff' ? 'Support: ' : '') + (last.text || 'An image');
  return (
    <Table.Tr>
      <Table.Td>
        <Anchor component={Link} to={to} c="inherit" underline="never">
          <Group gap="sm" wrap="nowrap" mih={44}>
            <Portrait name={student.name} photo={student.picture} size={32} />
            <Stack gap={0} miw={0}>
              <Text size="sm" fw={600} truncate>
                {student.name}
              </Text>
              <Text size="xs" c="dimmed" truncate visibleFrom="md">
                {student.email ?? student.phone}
              </Text>
              <Text size="xs" c="dimmed" truncate hiddenFrom="md">
                {preview}
              </Text>
            </Stack>
          </Group>
        </Anchor>
      </Table.Td>
      <Table.Td visibleFrom="md">
        <Anchor
          component={Link}
          to={to}
          c="inherit"
          size="sm"
          underline="never"
          display="block"
          truncate
          tabIndex={-1}
        >
          {preview}
        </Anchor>
      </Table.Td>
      <Table.Td visibleFrom="md">{formatDateTime(last.sentAt)}</Table.Td>
      <Table.Td ta="right">
        <WaitingTime thread={thread} />
      </Table.Td>
    </Table.Tr>
  );
}

export default function Inbox() {
  const filters = useFilters();
  const status = filters.get('status') === 'closed' ? 'closed' : 'open';
  const selected = filters.get('student');
  const search = filters.get('q');
  const query = useThreads(status);

  function render(threads: ThreadView[]) {
    if (threads.length === 0)
      return (
        <Message icon={IconInbox} tone="teal" title={`No ${status} conversations`} text={EMPTY[status]} />
      );
    const shown = threads.filter(({ student: { name, email = '', phone = '' } }) =>
      `${name} ${email} ${phone}`.toLowerCase().includes(search.trim().toLowerCase()),
    );
    if (shown.length === 0)
      return (
        <Message
          icon={IconSearch}
          tone="teal"
          title="Nobody matches"
          text={`We looked through the ${status} conversations loaded so far.`}
        />
      );
    return (
      <Table aria-label="Conversations" layout="fixed" highlightOnHover verticalSpacing={4}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th w={{ md: '17rem' }}>Student</Table.Th>
            <Table.Th visibleFrom="md">Last message</Table.Th>
            <Table.Th visibleFrom="md" w="12rem">
              Sent
            </Table.Th>
            <Table.Th w="8.5rem" ta="right">
              Status
            </Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {shown.map((thread) => (
            <Row key={thread.userId} thread={thread} to={filters.linkTo({ student: thread.userId })} />
          ))}
        </Table.Tbody>
      </Table>
    );
  }

  return (
    <Stack>
      <Group justify="space-between">
        <SegmentedControl
          size="md"
          aria-label="Status"
          data={STATUSES}
          value={status}
          onChange={(value) => filters.set({ status: value })}
        />
        <SearchFilter label="Filter by name, email or number" />
      </Group>
      <Loaded query={query} what="the inbox" skeleton={<Skeleton h={240} />}>
        {render}
      </Loaded>
      <ShowMore query={query} />
      {selected && (
        <ThreadDrawer key={selected} userId={selected} onClose={() => filters.set({ student: '' })} />
      )}
    </Stack>
  );
}
