import { Skeleton, Stack, Text, Title } from '@mantine/core';
import { IconCheck, IconPlayerPlayFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { CourseOutline, LectureCard, SalesPage } from '#shared/content/catalog/api';
import { facultyPath } from '#shared/content/catalog/paths';
import { t } from '#shared/text/messages';
import { usePreviewing } from '@/features/content/catalog/previewing';
import { useProgress } from '@/features/learning/items/progress';
import { useHoldsCourse } from '@/lib/access';
import { formatClockTime } from '@/lib/format';
import { useMe } from '@/lib/me';
import { FaqList } from '@/ui/faq-list';
import { LoadError } from '@/ui/load-error';
import { Portrait } from '@/ui/portrait';
import { Poster } from '@/ui/poster';
import { POSTER_WIDTHS } from '@/ui/poster-sizes';
import { Prose } from '@/ui/prose';
import { useSalesPage } from './queries';
import classes from './sales-page.module.css';

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section aria-label={title}>
      <Title order={2} mb="xs">
        {title}
      </Title>
      {children}
    </section>
  );
}

function Sample({ path, poster, name, chapterName, durationSeconds }: LectureCard) {
  return (
    <Link to={path} className={classes.sample}>
      <Poster src={poster} sizes={POSTER_WIDTHS.card}>
        <IconPlayerPlayFilled className={classes.play} aria-hidden />
      </Poster>
      <div>
        <Text fw={600}>{name}</Text>
        <Text size="sm" c="dimmed">
          {chapterName}
          {!!durationSeconds && ` · ${formatClockTime(durationSeconds)}`}
        </Text>
      </div>
    </Link>
  );
}

function Pitch({ outcomes, sample, about }: SalesPage) {
  return (
    <>
      {outcomes.length > 0 && (
        <Part title={t('What you will learn')}>
          <ul className={classes.outcomes}>
            {outcomes.map((outcome, at) => (
              <li key={at}>
                <IconCheck size={20} aria-hidden /> {outcome}
              </li>
            ))}
          </ul>
        </Part>
      )}
      {sample && (
        <Part title={t('Watch a free lecture')}>
          <Sample {...sample} />
        </Part>
      )}
      {about && (
        <Part title={t('About the course')}>
          <Prose html={about} />
        </Part>
      )}
    </>
  );
}

function TeachersAndFaq({ teachers, faq }: SalesPage) {
  return (
    <>
      {teachers.length > 0 && (
        <Part title={teachers.length === 1 ? t('Your teacher') : t('Your teachers')}>
          <Stack gap="xs">
            {teachers.map(({ id, name, photo, location, quote }) => (
              <Link key={id} to={facultyPath({ id })} className={classes.teacher}>
                <Portrait name={name} photo={photo} size={72} />
                <div>
                  <Text fw={600}>{name}</Text>
                  <Text size="sm" c="dimmed">
                    {location}
                  </Text>
                  <Text size="sm">{quote && `“${quote}”`}</Text>
                </div>
              </Link>
            ))}
          </Stack>
        </Part>
      )}
      {faq.length > 0 && (
        <Part title={t('Frequently asked questions')}>
          <FaqList entries={faq} />
        </Part>
      )}
    </>
  );
}

/** Whether the student has the course, or has gone beyond its sample. Undefined until that is known. */
function useIsStudying(courseId: string, sampleId?: string) {
  const { query, completed, lastLectureId } = useProgress(courseId);
  const me = useMe();
  const isHeld = useHoldsCourse(courseId);
  const isPreview = usePreviewing(courseId);
  if (isPreview) return false;
  if (isHeld || [lastLectureId, ...completed].some((id) => id && id !== sampleId)) return true;
  return query.isLoading || me.isLoading ? undefined : false;
}

/** Sets the course's sales page, if it has one, around its syllabus. Those who study it get the syllabus first. */
export function WithSalesPage({
  course,
  children: syllabus,
}: {
  course: CourseOutline;
  children: ReactNode;
}) {
  const query = useSalesPage(course.id);
  const page = query.data;
  const isStudying = useIsStudying(course.id, page?.sample?.id);
  if (!course.hasSalesPage) return syllabus;
  if (isStudying === undefined || (!isStudying && query.isLoading)) return <Skeleton h={480} radius="lg" />;
  return (
    <Stack gap="xl">
      {page && !isStudying && <Pitch {...page} />}
      <div>{syllabus}</div>
      {page && isStudying && <Pitch {...page} sample={undefined} />}
      {page && <TeachersAndFaq {...page} />}
      {query.isLoadingError && (
        <LoadError what={t('the rest of this page')} error={query.error} onRetry={query.refetch} />
      )}
    </Stack>
  );
}
