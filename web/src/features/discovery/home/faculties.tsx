import { Title } from '@mantine/core';
import { FACULTY_SKELETON, FacultyGrid } from '@/features/discovery/faculty/faculty-grid';
import { useFaculty } from '@/features/discovery/faculty/queries';
import { Loaded } from '@/ui/loaded';

export function Faculties() {
  const query = useFaculty();
  if (query.data?.faculty.length === 0) return null;
  return (
    <section aria-label="Faculties">
      <Title order={2} mb="sm">
        Faculties
      </Title>
      <Loaded query={query} what="the faculty" skeleton={FACULTY_SKELETON}>
        {({ faculty }) => <FacultyGrid faculty={faculty} />}
      </Loaded>
    </section>
  );
}
