import { Group, Skeleton, Stack, Text } from '@mantine/core';
import type { FacultyProfile } from '#shared/discovery/faculty/api';
import { useCatalog } from '@/lib/catalog';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import { Loaded } from '@/ui/loaded';
import { Portrait } from '@/ui/portrait';
import { toChoices } from '@/ui/staff/choices';
import { DataTable } from '@/ui/staff/data-table';
import type { Field } from '@/ui/staff/forms/fields';
import { FormButton } from '@/ui/staff/forms/form-button';
import { useProfiles } from './queries';

type Flat = FacultyProfile & FacultyProfile['links'];

const USUAL_PRIORITY = 100;

const save = ({ facebook, twitter, instagram, email, ...profile }: Flat) =>
  saveAndRefetch(
    staffApi.facultyStaff.saveProfile({ ...profile, links: { facebook, twitter, instagram, email } }),
  );

export function Faculty() {
  const query = useProfiles();
  const streams = useCatalog().data?.streams ?? [];
  const fields: Field[] = [
    { name: 'name', label: 'Name' },
    { name: 'photo', label: 'Photo', kind: 'picture', width: 320, height: 320, optional: true },
    {
      name: 'streamId',
      label: 'Stream',
      optional: true,
      kind: 'one',
      choices: [{ value: '', label: 'None' }, ...toChoices(streams)],
    },
    { name: 'priority', label: 'Place', hint: 'Lower comes first.', kind: 'number' },
    { name: 'quote', label: 'Quote', optional: true },
    { name: 'location', label: 'Location', optional: true },
    { name: 'facebook', label: 'Facebook link', optional: true },
    { name: 'twitter', label: 'Twitter link', optional: true },
    { name: 'instagram', label: 'Instagram link', optional: true },
    { name: 'email', label: 'Public email', optional: true },
  ];

  const teacher = ({ name, photo }: FacultyProfile) => (
    <Group gap="sm" wrap="nowrap" fw={600}>
      <Portrait name={name} photo={photo} size={32} /> {name}
    </Group>
  );

  const actions = (profile: FacultyProfile) => (
    <Group gap={4} justify="end" wrap="nowrap" my={-6}>
      <FormButton
        label="Edit"
        about={profile.name}
        fields={fields}
        initial={{ ...profile, ...profile.links }}
        save={save}
      />
      <FormButton
        label="Remove"
        about={profile.name}
        variant="subtle"
        text="Their page goes, and their name leaves their courses. The courses stay."
        fields={[]}
        submit="Remove"
        save={() => saveAndRefetch(staffApi.facultyStaff.removeProfile({ id: profile.id }))}
      />
    </Group>
  );

  return (
    <Stack gap="xs">
      <Group justify="space-between" wrap="nowrap">
        <Text size="sm" c="dimmed">
          Choose a course's teachers on the course itself.
        </Text>
        <FormButton
          label="Add a teacher"
          variant="filled"
          fields={fields}
          initial={{ priority: USUAL_PRIORITY }}
          save={save}
        />
      </Group>
      <Loaded query={query} what="the faculty" skeleton={<Skeleton h={240} />}>
        {({ faculty }) =>
          faculty.length === 0 ? (
            <Text c="dimmed">There are none yet.</Text>
          ) : (
            <DataTable
              label="Teachers"
              rows={faculty}
              keyOf={({ id }) => id}
              columns={[
                { title: 'Name', cell: teacher },
                { title: 'Stream', cell: ({ streamName }) => streamName, wideOnly: true },
                { title: 'Place', cell: ({ priority }) => priority, numeric: true, wideOnly: true },
                { title: 'Actions', cell: actions, numeric: true },
              ]}
            />
          )
        }
      </Loaded>
    </Stack>
  );
}
