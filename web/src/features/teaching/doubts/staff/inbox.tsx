import { Anchor, Group, NativeSelect, SegmentedControl, Stack, Text } from '@mantine/core';
import { upperFirst } from '@mantine/hooks';
import { IconMessageQuestion } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { DOUBT_STATUSES } from '#shared/teaching/doubts/rules';
import type { ListedDoubt } from '#shared/teaching/doubts/staff-api';
import { useIsAdmin } from '@/lib/me';
import { useFilters } from '@/lib/use-filters';
import { Message } from '@/ui/message';
import { toChoices } from '@/ui/staff/choices';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { PagedList } from '@/ui/staff/paged-list';
import { DoubtExcerpt } from '../doubt-row';
import { placeLabel } from '../labels';
import { DoubtDrawer } from './doubt-drawer';
import { useInbox, useTaughtCourses } from './queries';
import { Standing } from './standing';

const STATUSES = DOUBT_STATUSES.map((value) => ({ value, label: upperFirst(value) }));

const EMPTY = {
  waiting: "Your students' doubts appear here as they ask, the oldest first.",
  answered: 'A doubt stays here until its student follows up or marks it solved.',
  closed: 'These are the doubts that a student has marked solved, or a teacher has closed.',
};

const twoLines = (first: string, second?: string) => (
  <div className="breakable">
    {first}
    <Text size="xs" c="dimmed">
      {second}
    </Text>
  </div>
);

const COLUMNS: Column<ListedDoubt>[] = [
  {
    title: 'Doubt',
    cell: (doubt) => (
      <Text component="span" inherit c="var(--mantine-color-text)" className="breakable">
        <DoubtExcerpt text={doubt.text} />
        <Text component="span" display="block" size="xs" c="dimmed" hiddenFrom="md">
          {doubt.student.name} · {placeLabel(doubt)}
        </Text>
      </Text>
    ),
  },
  { title: 'About', cell: (doubt) => twoLines(placeLabel(doubt), doubt.where.courseName), wideOnly: true },
  { title: 'Student', cell: ({ student, batchName }) => twoLines(student.name, batchName), wideOnly: true },
  { title: 'Status', cell: (doubt) => <Standing doubt={doubt} /> },
];

function NoQueue() {
  return useIsAdmin() ? (
    <Message
      icon={IconMessageQuestion}
      tone="teal"
      title="Students cannot ask doubts yet"
      text={
        <>
          <Anchor component={Link} to="?tab=teachers" inherit underline="always">
            Name a course's teachers
          </Anchor>
          , or give a batch a teacher.
        </>
      }
    />
  ) : (
    <Message
      icon={IconMessageQuestion}
      tone="teal"
      title="No doubts come to you yet"
      text="An admin can make you a teacher of a batch, or name you for a course."
    />
  );
}

export function Inbox() {
  const filters = useFilters();
  const status = filters.oneOf('status', DOUBT_STATUSES) ?? 'waiting';
  const courseId = filters.get('course') || undefined;
  const userId = filters.get('student');
  const id = filters.get('doubt');
  const query = useInbox({ status, courseId });
  const courses = useTaughtCourses().data?.courses;
  const next = query.data?.find(
    (doubt) => doubt.id !== id && doubt.status === 'waiting' && doubt.claim?.isMine !== false,
  );
  const choosing = (doubt?: ListedDoubt) => ({ student: doubt?.userId ?? '', doubt: doubt?.id ?? '' });

  return (
    <Stack>
      <Group justify="space-between" gap="xs">
        <SegmentedControl
          size="md"
          aria-label="Status"
          data={STATUSES}
          value={status}
          onChange={(value) => filters.set({ status: value })}
        />
        {courses && (courses.length > 1 || courseId) && (
          <NativeSelect
            aria-label="Course"
            maw="100%"
            data={[{ value: '', label: 'All courses' }, ...toChoices(courses)]}
            value={courseId ?? ''}
            onChange={({ currentTarget }) => filters.set({ course: currentTarget.value })}
          />
        )}
      </Group>
      {courses?.length === 0 && query.data?.length === 0 ? (
        <NoQueue />
      ) : (
        <PagedList
          query={query}
          what="the doubts"
          empty={{ icon: IconMessageQuestion, title: `No ${status} doubts`, text: EMPTY[status] }}
        >
          {(doubts) => (
            <DataTable
              label="Doubts"
              rows={doubts}
              columns={COLUMNS}
              keyOf={(doubt) => doubt.id}
              linkOf={(doubt) => filters.linkTo(choosing(doubt))}
            />
          )}
        </PagedList>
      )}
      {userId && id && (
        <DoubtDrawer
          key={id}
          doubt={{ userId, id }}
          onNext={next && (() => filters.set(choosing(next)))}
          onClose={() => filters.set(choosing())}
        />
      )}
    </Stack>
  );
}
