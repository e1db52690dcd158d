import { Group, NativeSelect, Skeleton, Stack, Text } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { useInfiniteQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { RosterStudent } from '#shared/teaching/roster/api';
import type { RosterQuery } from '#shared/teaching/roster/fields';
import {
  FILTER_NAMES,
  isCourseGroup,
  ROSTER_FILTERS,
  type RosterFilter,
} from '#shared/teaching/roster/rules';
import { MessageButton } from '@/features/teaching/announcements/staff/message-button';
import { formatCount, formatDay, formatQuantity } from '@/lib/format';
import { personalKey, useUserId } from '@/lib/me';
import { staffApi } from '@/lib/staff-api';
import { useFilters } from '@/lib/use-filters';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { ShowMore } from '@/ui/show-more';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { SearchFilter } from '@/ui/staff/search-filter';
import { accessOf, attendanceOf, averageOf, lastTestOf, lastVisitOf } from './cells';
import { DownloadButton } from './download-button';
import { StudentDrawer } from './student-drawer';

type Page = Awaited<ReturnType<typeof staffApi.roster.listRoster>>;

/** A phone has room for one figure beside the progress: the one that the filter is about. */
function columnsFor(students: RosterStudent[], filter: RosterFilter = 'inactive'): Column<RosterStudent>[] {
  const columns: Column<RosterStudent>[] = [
    { title: 'Name', cell: ({ name }) => name },
    { title: 'Progress', cell: ({ percent }) => `${Math.round(percent)}%`, numeric: true },
    { title: 'Last visit', cell: lastVisitOf, wideOnly: filter !== 'inactive' },
    { title: 'Classes', cell: attendanceOf, wideOnly: filter !== 'absent' },
    { title: 'Last test', cell: lastTestOf, wideOnly: filter !== 'missedTest' },
    { title: 'Test average', cell: averageOf, numeric: true, wideOnly: 'lg' },
    { title: 'Access', cell: accessOf, wideOnly: filter !== 'ending' },
  ];
  return columns.filter(({ cell }) => students.some((student) => cell(student) !== undefined));
}

function describeFilter({ filter, q }: RosterQuery, { lastTest, class: live, total }: Page) {
  if (q || !filter) return `${formatQuantity(total, 'student', 'students')} in all`;
  if (filter === 'missedTest')
    return lastTest
      ? `Missed ${lastTest.name}, and every later test`
      : 'No test has closed or fallen due yet';
  if (filter === 'absent')
    return live ? `Absent from ${live.name}, ${formatDay(live.startsAt)}` : 'No class has been held yet';
  return `${FILTER_NAMES[filter]}, among ${formatCount(total)}`;
}

const useRoster = (query: RosterQuery) =>
  useInfiniteQuery({
    queryKey: personalKey(useUserId(), ['admin', 'roster', query]),
    queryFn: ({ pageParam }) => staffApi.roster.listRoster({ ...query, cursor: pageParam }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.cursor,
    staleTime: 0,
    gcTime: 0,
  });

interface Props {
  groupId: string;
  name: string;
  /** How students get onto this roster, for when it is empty. */
  howToJoin: string;
  actions?: ReactNode;
}

function Students({
  query,
  name,
  howToJoin,
  pages,
}: Omit<Props, 'groupId'> & { query: RosterQuery; pages: Page[] }) {
  const filters = useFilters();
  const [keys, setKeys] = useState(new Set<string>());
  const students = [...new Map(pages.flatMap(({ items }) => items).map((each) => [each.id, each])).values()];
  const userIds = students.map(({ id }) => id).filter((id) => keys.has(id));
  const [first] = pages;
  const isFiltered = !!(query.q ?? query.filter);
  const summary = first && describeFilter(query, first);
  if (students.length === 0)
    return isFiltered ? (
      <Message
        icon={IconUsers}
        tone="teal"
        level={3}
        title={pages.at(-1)?.cursor ? 'Nobody so far' : 'Nobody'}
        text={query.q ? 'Type the start of a name.' : summary}
      />
    ) : (
      <Message icon={IconUsers} tone="teal" level={3} title="No students yet" text={howToJoin} />
    );
  const classId = query.filter === 'absent' ? first?.class?.id : undefined;
  return (
    <>
      <Group justify="space-between" gap="xs">
        <Text size="sm" c="dimmed" className="breakable">
          {summary}
        </Text>
        <Group gap="xs">
          {userIds.length > 0 ? (
            <MessageButton
              audience={{ kind: 'selection', groupId: query.groupId, userIds }}
              label={`Message ${userIds.length} ticked`}
            />
          ) : (
            <MessageButton
              audience={{ kind: 'roster', ...query, classId }}
              label={isFiltered ? 'Message these' : 'Message all'}
            />
          )}
          <DownloadButton query={{ ...query, classId }} name={name} userIds={userIds} />
        </Group>
      </Group>
      <DataTable
        label="Students"
        rows={students}
        columns={columnsFor(students, query.filter)}
        keyOf={({ id }) => id}
        linkOf={({ id }) => filters.linkTo({ student: id })}
        selection={{ keys, nameOf: (student) => student.name, onChange: setKeys }}
      />
    </>
  );
}

export function Roster({ groupId, actions, ...props }: Props) {
  const filters = useFilters();
  const offered = ROSTER_FILTERS.filter((each) => each !== 'absent' || !isCourseGroup(groupId));
  const q = filters.get('q') || undefined;
  const userId = filters.get('student');
  const filter = q ? undefined : filters.oneOf('filter', offered);
  const query = { groupId, q, filter, classId: (filter === 'absent' && filters.get('class')) || undefined };
  const roster = useRoster(query);
  return (
    <Stack gap="sm">
      <Group gap="xs">
        <NativeSelect
          aria-label="Show"
          size="md"
          w={{ base: '100%', sm: '17rem' }}
          disabled={!!q}
          data={[
            { value: '', label: 'Everyone' },
            ...offered.map((value) => ({ value, label: FILTER_NAMES[value] })),
          ]}
          value={filter ?? ''}
          onChange={({ target }) => filters.set({ filter: target.value, class: '' })}
        />
        <SearchFilter label="Search by name" />
        {actions}
      </Group>
      <Loaded query={roster} what="the roster" skeleton={<Skeleton h={260} />}>
        {({ pages }) => <Students key={JSON.stringify(query)} {...props} query={query} pages={pages} />}
      </Loaded>
      <ShowMore query={roster} />
      {userId && (
        <StudentDrawer
          key={userId}
          groupId={groupId}
          userId={userId}
          onClose={() => filters.set({ student: '' })}
        />
      )}
    </Stack>
  );
}
