import { Button, Group, NativeSelect, Skeleton, Stack } from '@mantine/core';
import { IconSchool, IconUsersGroup } from '@tabler/icons-react';
import { useState } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { staffBatchPath } from '#shared/teaching/batches/rules';
import type { StaffBatch } from '#shared/teaching/batches/staff-api';
import { Roster } from '@/features/teaching/roster/roster';
import { formatCount } from '@/lib/format';
import { useIsAdmin } from '@/lib/me';
import { useFilters } from '@/lib/use-filters';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { NotFound } from '@/ui/not-found';
import { toChoices } from '@/ui/staff/choices';
import { type ConsoleTab, ConsoleTabs } from '@/ui/staff/console-tabs';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { FormDialog } from '@/ui/staff/forms/fields-form';
import { batchForm } from './batch-form';
import { BatchPage, describeDays } from './batch-page';
import { type BatchChoices, useBatchChoices, useBatches } from './queries';

const namesOf = (named: { name: string }[]) => named.map(({ name }) => name).join(', ');

const COLUMNS: Column<StaffBatch>[] = [
  { title: 'Batch', cell: ({ name }) => name },
  { title: 'Dates', cell: describeDays },
  { title: 'Courses', cell: ({ courses }) => namesOf(courses), wideOnly: 'lg' },
  { title: 'Teachers', cell: ({ teachers }) => namesOf(teachers), wideOnly: true },
  { title: 'Students', cell: ({ memberCount }) => formatCount(memberCount), numeric: true },
];

const SKELETON = <Skeleton h={260} />;

function BatchList() {
  const isAdmin = useIsAdmin();
  const text = isAdmin
    ? 'A batch studies together: with a timetable, live classes and its own teachers.'
    : 'An admin names the teachers of each batch. Yours will be listed here.';
  return (
    <Loaded query={useBatches()} what="the batches" skeleton={SKELETON}>
      {({ batches }) =>
        batches.length > 0 ? (
          <DataTable
            label="Batches"
            rows={batches}
            columns={COLUMNS}
            keyOf={({ id }) => id}
            linkOf={({ id }) => staffBatchPath(id)}
          />
        ) : (
          <Message icon={IconUsersGroup} tone="teal" title="No batches yet" text={text} />
        )
      }
    </Loaded>
  );
}

function AllBatches() {
  const [newId, setNewId] = useState<string>();
  const choices = useBatchChoices();
  const navigate = useNavigate();
  function renderForm(id: string, loaded: BatchChoices) {
    const form = batchForm(id, loaded);
    return (
      <FormDialog
        {...form}
        title="New batch"
        save={(typed) => form.save(typed).then(() => id)}
        onClose={(saved) => (saved ? void navigate(staffBatchPath(saved)) : setNewId(undefined))}
      />
    );
  }
  return (
    <Stack>
      <Group justify="end">
        <Button onClick={() => setNewId(crypto.randomUUID())}>New batch</Button>
      </Group>
      {newId && (
        <Loaded query={choices} what="the courses and teachers" skeleton={SKELETON}>
          {(loaded) => renderForm(newId, loaded)}
        </Loaded>
      )}
      <BatchList />
    </Stack>
  );
}

function CourseRosters() {
  const filters = useFilters();
  function render({ courses }: BatchChoices) {
    const course = courses.find(({ id }) => id === filters.get('course')) ?? courses[0];
    if (!course)
      return (
        <Message
          icon={IconSchool}
          tone="teal"
          title="No courses yet"
          text="Each published course has a roster."
        />
      );
    return (
      <Stack gap="xs">
        <NativeSelect
          aria-label="Course"
          size="md"
          w={{ base: '100%', sm: '17rem' }}
          data={toChoices(courses)}
          value={course.id}
          onChange={({ target }) => filters.set({ course: target.value })}
        />
        <Roster
          groupId={course.id}
          name={course.name}
          howToJoin="Everyone who has this course, or has begun it, is listed here."
        />
      </Stack>
    );
  }
  return (
    <Loaded query={useBatchChoices()} what="the courses" skeleton={SKELETON}>
      {render}
    </Loaded>
  );
}

const TABS: ConsoleTab[] = [
  { value: 'batches', label: 'Batches', Panel: AllBatches },
  { value: 'courses', label: 'Course rosters', Panel: CourseRosters },
];

function OneBatch({ id }: { id: string }) {
  return (
    <Loaded query={useBatches()} what="the batch" skeleton={SKELETON}>
      {({ batches }) => {
        const batch = batches.find((each) => each.id === id);
        return batch ? <BatchPage batch={batch} /> : <NotFound />;
      }}
    </Loaded>
  );
}

export default function BatchesConsole() {
  const id = useParams()['*'];
  const isAdmin = useIsAdmin();
  if (id) return <OneBatch key={id} id={id} />;
  return isAdmin ? <ConsoleTabs tabs={TABS} /> : <BatchList />;
}
