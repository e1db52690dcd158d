import { Button, Skeleton, Text } from '@mantine/core';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { facultyPath } from '#shared/content/catalog/paths';
import type { FacultyProfile } from '#shared/discovery/faculty/api';
import { t } from '#shared/text/messages';
import { useAtLeast } from '@/lib/screen';
import { Portrait } from '@/ui/portrait';
import classes from './faculty-grid.module.css';

const AT_FIRST = { small: 8, large: 11 };
const PER_CLICK = 6;

export const FACULTY_SKELETON = (
  <div className={classes.grid}>
    {[1, 2, 3, 4].map((key) => (
      <Skeleton key={key} h={180} radius="lg" />
    ))}
  </div>
);

export function FacultyGrid({ faculty }: { faculty: FacultyProfile[] }) {
  const [clicks, setClicks] = useState(0);
  const shown = (useAtLeast('sm') ? AT_FIRST.large : AT_FIRST.small) + clicks * PER_CLICK;
  return (
    <div className={classes.grid}>
      {faculty.slice(0, shown).map((teacher) => (
        <Link key={teacher.id} to={facultyPath(teacher)} className={classes.card}>
          <Portrait name={teacher.name} photo={teacher.photo} size={80} />
          <Text size="sm" fw={600} mt={6}>
            {teacher.name}
          </Text>
          <Text size="xs" c="dimmed">
            {teacher.streamName}
          </Text>
        </Link>
      ))}
      {faculty.length > shown && (
        <Button variant="default" h="auto" radius="lg" onClick={() => setClicks(clicks + 1)}>
          {t('Show more')}
        </Button>
      )}
    </div>
  );
}
