import { Title } from '@mantine/core';
import { t } from '#shared/text/messages';
import { FACULTY_SKELETON, FacultyGrid } from '@/features/discovery/faculty/faculty-grid';
import { useFaculty } from '@/features/discovery/faculty/queries';
import { Loaded } from '@/ui/loaded';

export function Faculties() {
  const query = useFaculty();
  if (query.data?.faculty.length === 0) return null;
  return (
    <section aria-label={t('Faculties')}>
      <Title order={2} mb="sm">
        {t('Faculties')}
      </Title>
      <Loaded query={query} what={t('the faculty')} skeleton={FACULTY_SKELETON}>
        {({ faculty }) => <FacultyGrid faculty={faculty} />}
      </Loaded>
    </section>
  );
}
