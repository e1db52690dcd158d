import { Anchor, Button, Group, Skeleton, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { StudentRecord } from '#shared/teaching/roster/api';
import { isCourseGroup } from '#shared/teaching/roster/rules';
import { MessageButton } from '@/features/teaching/announcements/staff/message-button';
import { StudentDoubts } from '@/features/teaching/doubts/staff/student-doubts';
import { formatDate, formatDay } from '@/lib/format';
import { useIsAdmin } from '@/lib/me';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch, useAdminQuery } from '@/lib/staff-queries';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Facts } from '@/ui/facts';
import { Loaded } from '@/ui/loaded';
import { DataTable } from '@/ui/staff/data-table';
import { DetailDrawer } from '@/ui/staff/detail-drawer';
import { Panel } from '@/ui/staff/panel';
import { accessOf, attendanceOf, averageOf, lastVisitOf, marksOf } from './cells';

interface Props {
  groupId: string;
  userId: string;
  onClose: () => void;
}

function Part({
  title,
  headings,
  rows,
}: {
  title: string;
  headings: [string, string];
  rows: [string, string][];
}) {
  return (
    rows.length > 0 && (
      <Panel title={title}>
        <DataTable
          label={`${title}, in detail`}
          rows={[...rows.entries()]}
          keyOf={([at]) => String(at)}
          columns={headings.map((heading, at) => ({
            title: heading,
            numeric: at > 0,
            cell: ([, row]) => row[at],
          }))}
        />
      </Panel>
    )
  );
}

function testOutcome({ score, satAt, hasEnded }: StudentRecord['tests'][number]) {
  if (score) return marksOf(score);
  if (satAt) return 'Awaited';
  return hasEnded ? 'Missed' : 'Not taken yet';
}

function RemoveButton({ groupId, userId, name, onClose }: Props & { name: string }) {
  const [isAsking, { open, close }] = useDisclosure();
  return (
    <>
      <Button variant="default" onClick={open}>
        Remove from the batch
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={`Remove ${name}?`}
          text="They keep their courses, and get no more of this batch's classes or announcements."
          yes="Remove"
          onConfirm={() =>
            saveAndRefetch(staffApi.roster.removeMember({ id: groupId, userId }).then(onClose))
          }
          onClose={close}
        />
      )}
    </>
  );
}

function Record({ record, ...props }: Props & { record: StudentRecord }) {
  const { groupId, userId } = props;
  const { name, email, phone } = record;
  const isAdmin = useIsAdmin();
  return (
    <Stack>
      <Facts
        label="Summary"
        rows={[
          ['Email', email],
          [
            'Phone',
            phone && (
              <Anchor href={`tel:${phone}`} size="sm">
                {phone}
              </Anchor>
            ),
          ],
          ['Joined', formatDate(record.joinedAt)],
          ['Last visit', lastVisitOf(record)],
          ['Classes attended', attendanceOf(record)],
          ['Test average', averageOf(record)],
          ['Access', accessOf(record)],
        ]}
      />
      <Group gap="xs">
        <MessageButton audience={{ kind: 'selection', groupId, userIds: [userId] }} label="Message" />
        {isAdmin && !isCourseGroup(groupId) && <RemoveButton {...props} name={name} />}
      </Group>
      <Part
        title="Tests"
        headings={['Test', 'Marks']}
        rows={record.tests.map((test) => [test.name, testOutcome(test)])}
      />
      <Part
        title="Quizzes"
        headings={['First attempt', 'Marks']}
        rows={record.quizzes.map((quiz) => [`${quiz.name}, level ${quiz.level}`, marksOf(quiz.score)])}
      />
      <Part
        title="Classes"
        headings={['Class', 'Attendance']}
        rows={record.classes
          .toReversed()
          .map((live) => [`${live.name}, ${formatDay(live.startsAt)}`, live.isPresent ? 'Joined' : 'Absent'])}
      />
      <Panel title="Doubts">
        <StudentDoubts userId={userId} />
      </Panel>
      {record.courses.map((course) => (
        <Part
          key={course.id}
          title={`${course.name}: ${course.percent}%`}
          headings={['Chapter', 'Done']}
          rows={course.chapters.map((chapter) => [chapter.name, `${chapter.done} of ${chapter.total}`])}
        />
      ))}
    </Stack>
  );
}

export function StudentDrawer(props: Props) {
  const { groupId, userId } = props;
  const query = useAdminQuery(['record', groupId, userId], () =>
    staffApi.roster.getRecord({ groupId, userId }),
  );
  return (
    <DetailDrawer title={query.data?.name ?? 'Student'} onClose={props.onClose}>
      <Loaded query={query} what="the student's record" skeleton={<Skeleton h={400} />}>
        {(record) => <Record {...props} record={record} />}
      </Loaded>
    </DetailDrawer>
  );
}
