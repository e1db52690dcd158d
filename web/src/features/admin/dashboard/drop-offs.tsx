import { NativeSelect, Skeleton, Text } from '@mantine/core';
import type { LearnerStatistics } from '#shared/admin/dashboard/overview-api';
import { DROP_OFF_DAYS } from '#shared/admin/statistics/rules';
import { numberedNames } from '#shared/content/catalog/numbered-names';
import { usePublishedCourses } from '@/lib/catalog';
import { formatCount } from '@/lib/format';
import { useFilters } from '@/lib/use-filters';
import { Loaded } from '@/ui/loaded';
import { toChoices } from '@/ui/staff/choices';
import { Panel } from '@/ui/staff/panel';
import { CountsChart } from './counts-chart';
import { useDropOffs } from './queries';

function Lectures({ courseId, countedAt }: { courseId: string; countedAt: number }) {
  const query = useDropOffs(courseId, countedAt);
  return (
    <Loaded query={query} what="this course's figures" skeleton={<Skeleton h={212} />}>
      {({ lectures }) =>
        lectures.some(({ left }) => left > 0) ? (
          <CountsChart
            titles={['Lecture', 'Students who left']}
            rows={numberedNames(lectures).map((label, place) => ({
              label,
              tick: String(place + 1),
              count: lectures[place]?.left ?? 0,
            }))}
          />
        ) : (
          <Text size="sm">Nobody has left this course.</Text>
        )
      }
    </Loaded>
  );
}

export function DropOffs({ survey: { courses, countedAt } }: { survey: LearnerStatistics }) {
  const filters = useFilters();
  const cards = usePublishedCourses();
  const choices = courses
    .toSorted((a, b) => b.begun - a.begun)
    .flatMap((course) => cards.filter(({ id }) => id === course.id).map(({ name }) => ({ ...course, name })));
  const course = choices.find(({ id }) => id === filters.get('course')) ?? choices[0];
  if (!course) return null;
  const chooser = (
    <NativeSelect
      aria-label="Course"
      data={toChoices(choices)}
      value={course.id}
      onChange={(event) => filters.set({ course: event.currentTarget.value })}
    />
  );
  return (
    <Panel title="Where students leave" aside={chooser}>
      <Text size="sm" c="dimmed">
        {formatCount(course.begun)} began it, and {formatCount(course.finished)} completed every lecture. A
        student has left at the last lecture that they opened, once {DROP_OFF_DAYS} days have passed.
      </Text>
      <Lectures courseId={course.id} countedAt={countedAt} />
    </Panel>
  );
}
