import { Button, Group, Progress, Skeleton, Title } from '@mantine/core';
import { Link } from 'react-router-dom';
import { COMPLETED_PERCENTAGE } from '#shared/learning/items/progress';
import { t } from '#shared/text/messages';
import { CourseHeading } from '@/features/assessment/grading/course-heading';
import { purchasePath } from '@/features/assessment/grading/paths';
import { Holdings } from '@/features/commerce/products/holdings';
import { type StartedCourse, useStartedCourses } from '@/features/learning/items/queries';
import { site } from '@/lib/site';
import { FuelPromotion } from '@/ui/fuel-promotion';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { CourseTabs } from './course-tabs';

const isCompleted = ({ percentage }: StartedCourse) => percentage >= COMPLETED_PERCENTAGE;

function card(begun: StartedCourse) {
  const { course, percentage } = begun;
  return (
    <CourseHeading
      key={course.id}
      course={course}
      details={[t('{percent}% complete', { percent: percentage })]}
    >
      <Progress value={percentage} color="teal.7" bg="var(--color-line)" my="xs" aria-label={t('Progress')} />
      <Group gap="xs">
        <Button component={Link} to={course.path} variant="default">
          {isCompleted(begun) ? t('Open the course') : t('Continue')}
        </Button>
        {isCompleted(begun) && course.certification && site.features.certifications && (
          <Button component={Link} to={purchasePath(course)}>
            {t('Get Certificate')}
          </Button>
        )}
      </Group>
    </CourseHeading>
  );
}

export default function MyCoursesPage() {
  return (
    <Page title={t('My Courses')} width="medium">
      <Title mb="sm">{t('My Courses')}</Title>
      <Holdings />
      <Loaded query={useStartedCourses()} what={t('your courses')} skeleton={<Skeleton h={200} />}>
        {(courses) => (
          <CourseTabs
            shelves={[
              {
                id: 'ongoing',
                label: t('Ongoing Courses'),
                cards: courses.filter((each) => !isCompleted(each)).map(card),
              },
              {
                id: 'completed',
                label: t('Completed Courses'),
                cards: courses.filter(isCompleted).map(card),
              },
            ]}
          />
        )}
      </Loaded>
      <FuelPromotion mt="xl" />
    </Page>
  );
}
