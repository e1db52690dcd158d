import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconSpeakerphone } from '@tabler/icons-react';
import type { StaffAnnouncement } from '#shared/teaching/announcements/staff-api';
import { formatCount, formatDateTime } from '@/lib/format';
import { useFilters } from '@/lib/use-filters';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Facts } from '@/ui/facts';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { DetailDrawer } from '@/ui/staff/detail-drawer';
import { PagedList } from '@/ui/staff/paged-list';
import { Tag } from '@/ui/tag';
import { AnnouncementText } from '../announcement-text';
import { cancelAnnouncement, useHistory } from './queries';

const STATUSES = {
  scheduled: ['Scheduled', 'dark'],
  sending: ['Sending', 'primary'],
  sent: ['Sent', 'teal'],
  cancelled: ['Cancelled', 'dark'],
  failed: ['Stalled', 'red'],
} as const;

const statusTag = ({ status }: StaffAnnouncement) => (
  <Tag tone={STATUSES[status][1]}>{STATUSES[status][0]}</Tag>
);

const counted = (title: string, name: 'told' | 'pushed' | 'mailed'): Column<StaffAnnouncement> => ({
  title,
  cell: (row) => (row.students === undefined ? '' : formatCount(row[name])),
  numeric: true,
  wideOnly: 'lg',
});

const COLUMNS: Column<StaffAnnouncement>[] = [
  { title: 'Title', cell: ({ title }) => <span className="breakable">{title}</span> },
  { title: 'To', cell: ({ audienceName }) => audienceName, wideOnly: true },
  { title: 'When', cell: ({ sendAt }) => formatDateTime(sendAt), wideOnly: true },
  counted('In the app', 'told'),
  counted('Push', 'pushed'),
  counted('E-mail', 'mailed'),
  { title: 'Status', cell: statusTag },
];

function countsOf({
  students,
  told,
  pushed,
  mailed,
  mailsWaiting,
  mailsDropped,
}: StaffAnnouncement): [string, string][] {
  if (students === undefined) return [];
  return [
    ['Told in the app', `${formatCount(told)} of ${formatCount(students)}`],
    ['Pushes sent', formatCount(pushed)],
    ['E-mails sent', formatCount(mailed)],
    ['E-mails waiting their turn', mailsWaiting ? formatCount(mailsWaiting) : ''],
    ['E-mails not sent', mailsDropped ? formatCount(mailsDropped) : ''],
  ];
}

function Details({ announcement, onClose }: { announcement: StaffAnnouncement; onClose: () => void }) {
  const { id, title, text, status, students, told, mailed, mailsWaiting } = announcement;
  const [isAsking, { open, close }] = useDisclosure();
  return (
    <DetailDrawer title={title} onClose={onClose}>
      <Stack>
        <AnnouncementText text={text} />
        {status === 'sending' && !!students && (
          <Progress
            aria-label="Progress"
            color="teal"
            value={(100 * (told + mailed)) / (students + mailed + mailsWaiting)}
          />
        )}
        <Facts
          label="Delivery"
          rows={[
            ['Status', statusTag(announcement)],
            ['To', announcement.audienceName],
            ['Marketing', announcement.isMarketing && 'Only to those who agreed'],
            ['From', announcement.from],
            ['When', formatDateTime(announcement.sendAt)],
            ...countsOf(announcement),
          ]}
        />
        {status === 'failed' && (
          <Text size="sm">
            An admin can retry its task on the dashboard. It then goes on from where it stopped.
          </Text>
        )}
        {status !== 'sent' && status !== 'cancelled' && (
          <Group>
            <Button variant="default" onClick={open}>
              Cancel sending
            </Button>
          </Group>
        )}
      </Stack>
      {isAsking && (
        <ConfirmDialog
          title="Cancel this announcement?"
          text="Nothing more of it is sent. Students who already have it keep it."
          yes="Yes, cancel it"
          onConfirm={() => cancelAnnouncement(id)}
          onClose={close}
        />
      )}
    </DetailDrawer>
  );
}

export function History({ groupId }: { groupId?: string }) {
  const filters = useFilters();
  const query = useHistory(groupId);
  const opened = query.data?.find(({ id }) => id === filters.get('open'));
  return (
    <>
      <PagedList
        query={query}
        what="the announcements"
        empty={{
          icon: IconSpeakerphone,
          title: 'No announcements yet',
          text: 'Choose an audience above, or select students on a roster, and write the first.',
        }}
      >
        {(rows) => (
          <DataTable
            label="Announcements"
            rows={rows}
            columns={COLUMNS}
            keyOf={({ id }) => id}
            linkOf={({ id }) => filters.linkTo({ open: id })}
          />
        )}
      </PagedList>
      {opened && <Details announcement={opened} onClose={() => filters.set({ open: '' })} />}
    </>
  );
}
