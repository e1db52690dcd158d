import { Button, Group, Skeleton, Stack, Text, Title } from '@mantine/core';
import { IconCertificate, IconPlayerPlayFilled } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import type { CourseOutline } from '#shared/content/catalog/api';
import { lectureToContinue } from '#shared/learning/items/next-lecture';
import { languageOf } from '#shared/text/content-languages';
import { t } from '#shared/text/messages';
import { useIsCertified } from '@/features/assessment/certificates/queries';
import { certificatesPath, purchasePath } from '@/features/assessment/grading/paths';
import { useSeries } from '@/features/assessment/tests/queries';
import { NextTest } from '@/features/assessment/tests/series/next-test';
import { TestRow } from '@/features/assessment/tests/series/test-row';
import { CourseBundles, CourseOffer, useIsForSale } from '@/features/commerce/products/course-offer';
import { usePreviewing } from '@/features/content/catalog/previewing';
import { BreadcrumbTrail } from '@/features/learning/items/breadcrumb-trail';
import { ChapterList } from '@/features/learning/items/chapter-list';
import { CanonicalRedirect, CourseGate, lecturesIn } from '@/features/learning/items/course-gate';
import { CourseProgress } from '@/features/learning/items/course-progress';
import { useProgress } from '@/features/learning/items/progress';
import { useCourseId } from '@/features/learning/items/route-ids';
import { ShareButton } from '@/features/learning/items/share-button';
import { ChapterDownload } from '@/features/learning/offline/chapter-download';
import { Mastery, useMastery } from '@/features/learning/revision/mastery';
import { isTestSeries, streamPath } from '@/lib/catalog';
import { useProducts } from '@/lib/products';
import { site } from '@/lib/site';
import { Deferred } from '@/ui/deferred';
import { FuelPromotion } from '@/ui/fuel-promotion';
import { Page } from '@/ui/page';
import { Poster } from '@/ui/poster';
import { POSTER_WIDTHS } from '@/ui/poster-sizes';
import { describeCourse, useCourseSchema } from './course-schema';
import { useSalesPage } from './queries';
import { WithSalesPage } from './sales-page';
import { Instructors, SummaryStrip } from './summary';
import classes from './course-page.module.css';

export function Course({ course }: { course: CourseOutline }) {
  const { completed, lastLectureId } = useProgress(course.id);
  const lectures = lecturesIn(course);
  const unfinished = lectureToContinue(lectures, completed, lastLectureId);
  const next = unfinished ?? lectures[0];
  const isCertified = useIsCertified(course.id);
  const isForSale = useIsForSale(course);
  const begun = !!lastLectureId || completed.size > 0;
  // A draft's tests have no public times.
  const hasTimes = !usePreviewing(course.id) && !!course.testCount;
  const schema = useCourseSchema(course);
  const series = useSeries(course.id, hasTimes);

  return (
    <Page
      title={course.name}
      description={describeCourse(course)}
      canonical={course.path}
      image={course.poster}
      schema={schema}
    >
      <div className={classes.layout}>
        <Stack gap="xs" className={classes.intro}>
          <BreadcrumbTrail
            steps={[
              { name: t('Home'), path: '/' },
              { name: course.stream.name, path: streamPath(course.stream.name) },
            ]}
          />
          <Title lang={languageOf(course)}>{course.name}</Title>
          {course.description && (
            <Text c="dimmed" lang={languageOf(course)}>
              {course.description}
            </Text>
          )}
          <SummaryStrip course={course} isCertified={isCertified} />
          {hasTimes && <NextTest {...series} />}
        </Stack>
        <Stack className={classes.card}>
          <Poster src={course.poster} sizes={POSTER_WIDTHS.course} eager />
          <CourseOffer course={course} />
          <CourseProgress course={course} />
          <Group gap="xs" wrap="nowrap" justify={isTestSeries(course) ? 'end' : undefined}>
            {next && (
              <Button
                component={Link}
                to={next.path}
                flex={1}
                variant={isForSale ? 'default' : undefined}
                leftSection={<IconPlayerPlayFilled size={18} aria-hidden />}
              >
                {!unfinished ? t('Watch again') : begun ? t('Continue') : t('Start learning')}
              </Button>
            )}
            <ShareButton path={course.path} title={course.name} />
          </Group>
          {course.certification && (site.features.certifications || isCertified) && (
            <Button
              component={Link}
              to={isCertified ? certificatesPath(course) : purchasePath(course)}
              state={{ possibleFrom: course.path }}
              variant="default"
              leftSection={<IconCertificate size={20} aria-hidden />}
            >
              {isCertified ? t('View your certificate') : t('Get Certificate')}
            </Button>
          )}
          {!course.hasSalesPage && <Instructors instructors={course.instructors} />}
        </Stack>
        <section className={classes.chapters}>
          <CourseBundles course={course} />
          <WithSalesPage course={course}>
            <Title order={2} mb="xs">
              {isTestSeries(course) ? t('Test series') : t('Course content')}
            </Title>
            <Deferred>
              <ChapterList
                course={course}
                completed={completed}
                focusId={next?.id}
                renderFooter={(chapter) => <ChapterDownload course={course} chapter={chapter} />}
                renderTest={(item) => (
                  <TestRow item={item} completed={completed.has(item.id)} series={series} />
                )}
              />
              <Mastery course={course} />
            </Deferred>
          </WithSalesPage>
          <Deferred>{!course.outsideFuel && site.features.fuel && <FuelPromotion mt="xl" />}</Deferred>
        </section>
      </div>
    </Page>
  );
}

const PageSkeleton = () => (
  <Page title={t('Loading')}>
    <div className={classes.layout}>
      <Stack className={classes.intro}>
        <Skeleton h={20} w={180} />
        <Skeleton h={36} w="70%" />
        <Skeleton h={120} />
      </Stack>
      <Skeleton className={classes.card} h={320} />
      <Stack gap="xs" className={classes.chapters}>
        {[1, 2, 3, 4].map((row) => (
          <Skeleton key={row} h={60} />
        ))}
      </Stack>
    </div>
  </Page>
);

/** Prefetches everything that the page needs, in parallel with the course. */
function Prefetch({ id }: { id: string }) {
  useProgress(id);
  useMastery(id);
  useProducts();
  useSalesPage(id);
  useIsCertified(id);
  return null;
}

export default function CoursePage() {
  const id = useCourseId();
  return (
    <>
      {id && <Prefetch key={id} id={id} />}
      <CourseGate id={id} skeleton={<PageSkeleton />}>
        {(course) => (
          <>
            <CanonicalRedirect path={course.path} />
            <Course key={course.id} course={course} />
          </>
        )}
      </CourseGate>
    </>
  );
}
