import { Box, Button, Skeleton, Stack, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useNavigate } from 'react-router-dom';
import type { StaffBatch } from '#shared/teaching/batches/staff-api';
import { ClassesTab } from '@/features/teaching/classes/staff/classes-tab';
import { Roster } from '@/features/teaching/roster/roster';
import { formatDate } from '@/lib/format';
import { useIsAdmin } from '@/lib/me';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Loaded } from '@/ui/loaded';
import { BackLink } from '@/ui/staff/back-link';
import { ConsoleTabs } from '@/ui/staff/console-tabs';
import { FieldsForm } from '@/ui/staff/forms/fields-form';
import { AddMembers } from './add-members';
import { batchForm } from './batch-form';
import { DatesTab } from './dates-tab';
import { useBatchChoices } from './queries';

const LIST_PATH = '/staff/batches';

export const describeDays = ({ startsAt, endsAt }: StaffBatch) =>
  `${formatDate(startsAt)} to ${formatDate(endsAt - 1)}`;

function RosterTab({ batch }: { batch: StaffBatch }) {
  return (
    <Roster
      groupId={batch.id}
      name={batch.name}
      howToJoin="Students join by buying the batch's product, from a sheet that names the batch, or when an admin adds them. Those who have not signed up yet are not listed."
      actions={useIsAdmin() && <AddMembers batch={batch} />}
    />
  );
}

function SettingsTab({ batch }: { batch: StaffBatch }) {
  const [isDeleting, { open, close }] = useDisclosure();
  const navigate = useNavigate();
  return (
    <Stack maw="40rem" gap="xl">
      <Loaded query={useBatchChoices()} what="the choices" skeleton={<Skeleton h={400} />}>
        {(choices) => <FieldsForm {...batchForm(batch.id, choices, batch)} />}
      </Loaded>
      <Box>
        <Button variant="default" onClick={open}>
          Delete the batch
        </Button>
      </Box>
      {isDeleting && (
        <ConfirmDialog
          title={`Delete ${batch.name}?`}
          text="Its classes, dates and attendance are deleted for good, and its members are not told. They keep their courses, which then open to them whole."
          yes="Delete"
          onConfirm={() =>
            saveAndRefetch(
              staffApi.batchesStaff.deleteBatch({ id: batch.id }).then(() => navigate(LIST_PATH)),
            )
          }
          onClose={close}
        />
      )}
    </Stack>
  );
}

const TABS = [
  { value: 'roster', label: 'Roster', Panel: RosterTab },
  { value: 'classes', label: 'Classes', Panel: ClassesTab },
  { value: 'dates', label: 'Dates', Panel: DatesTab },
  { value: 'settings', label: 'Settings', Panel: SettingsTab, adminOnly: true },
];

export function BatchPage({ batch }: { batch: StaffBatch }) {
  return (
    <>
      <BackLink to={LIST_PATH} label="All batches" />
      <Title order={2} className="breakable">
        {batch.name}
      </Title>
      <Text size="sm" c="dimmed" mb="xs" className="breakable">
        {[describeDays(batch), ...batch.courses.map(({ name }) => name)].join(' · ')}
      </Text>
      <ConsoleTabs tabs={TABS} props={{ batch }} />
    </>
  );
}
