import { Button, Checkbox, Skeleton, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch, useAdminQuery } from '@/lib/staff-queries';
import { Dialog } from '@/ui/dialog';
import { FormButtons } from '@/ui/form-buttons';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';
import { DataTable } from '@/ui/staff/data-table';

type Routing = Awaited<ReturnType<typeof staffApi.doubtsStaff.getRouting>>;

interface DialogProps extends Pick<Routing, 'teachers'> {
  course: Routing['courses'][number];
  onClose: () => void;
}

function TeachersDialog({
  course: { id: courseId, name, revision, ...course },
  teachers,
  onClose,
}: DialogProps) {
  const [teacherIds, setTeacherIds] = useState(course.teacherIds);
  const save = useMutation({
    mutationFn: () => saveAndRefetch(staffApi.doubtsStaff.setTeachers({ courseId, teacherIds, revision })),
    onSuccess: onClose,
  });
  return (
    <Dialog title={name} size="28rem" onClose={onClose}>
      <Stack>
        <Checkbox.Group
          label="Who answers its doubts"
          description="To add someone here, give them the teacher role under People."
          value={teacherIds}
          onChange={setTeacherIds}
        >
          {teachers.map((teacher) => (
            <Checkbox key={teacher.id} value={teacher.id} label={teacher.name} mt="md" />
          ))}
        </Checkbox.Group>
        <FormError error={save.error} />
        <FormButtons onCancel={onClose} loading={save.isPending} onClick={() => save.mutate()}>
          Save
        </FormButtons>
      </Stack>
    </Dialog>
  );
}

function Courses({ courses, teachers }: Routing) {
  const [editedId, edit] = useState<string>();
  const edited = courses.find(({ id }) => id === editedId);
  const namesOf = (ids: string[]) => teachers.flatMap(({ id, name }) => (ids.includes(id) ? name : []));
  return (
    <>
      <DataTable
        label="Teachers of each course"
        rows={courses}
        keyOf={({ id }) => id}
        columns={[
          { title: 'Course', cell: ({ name }) => name },
          { title: 'Teachers', cell: ({ teacherIds }) => namesOf(teacherIds).join(', ') || 'Nobody' },
          {
            title: 'Batches with their own',
            cell: ({ batchNames }) => batchNames.join(', '),
            wideOnly: true,
          },
          {
            title: 'Change',
            numeric: true,
            cell: ({ id, name }) => (
              <Button
                variant="default"
                px="sm"
                aria-label={`Choose the teachers of ${name}`}
                onClick={() => edit(id)}
              >
                Choose
              </Button>
            ),
          },
        ]}
      />
      {edited && <TeachersDialog course={edited} teachers={teachers} onClose={() => edit(undefined)} />}
    </>
  );
}

export function TeachersTab() {
  const query = useAdminQuery(['doubt-routing'], staffApi.doubtsStaff.getRouting);
  return (
    <Stack gap="xs">
      <Text size="sm" c="dimmed">
        A batch's doubts go to its own teachers. Every other student can ask only in a course that has
        teachers here.
      </Text>
      <Loaded query={query} what="the courses" skeleton={<Skeleton h={240} />}>
        {(routing) => <Courses {...routing} />}
      </Loaded>
    </Stack>
  );
}
