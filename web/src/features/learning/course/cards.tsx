import { AspectRatio, Skeleton, Text, Title } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { CourseCard as Course, LectureCard as Lecture } from '#shared/content/catalog/api';
import { languageByScript, languageOf, nameOfLanguage } from '#shared/text/content-languages';
import { activeLanguage, t } from '#shared/text/messages';
import { useIsCertified } from '@/features/assessment/certificates/queries';
import { CardPrice } from '@/features/commerce/products/price';
import { describeContents, isTestSeries } from '@/lib/catalog';
import { serverTime } from '@/lib/config';
import { formatClockTime } from '@/lib/format';
import { PaidTag } from '@/ui/paid-tag';
import { Poster } from '@/ui/poster';
import { POSTER_WIDTHS } from '@/ui/poster-sizes';
import { Tag } from '@/ui/tag';
import classes from './cards.module.css';

interface LectureProps {
  lecture: Pick<Lecture, 'id' | 'path' | 'poster' | 'paid' | 'outsideFuel' | 'name' | 'durationSeconds'>;
  caption: string;
  /** On the poster, in place of the length. */
  label?: string;
  watchedSeconds?: number;
}

export function LectureCard({ lecture, caption, label, watchedSeconds }: LectureProps) {
  const { path, poster, name, durationSeconds } = lecture;
  const tag = durationSeconds ? formatClockTime(durationSeconds) : label;
  return (
    <Link to={path} className={classes.card}>
      <Poster src={poster} sizes={POSTER_WIDTHS.card}>
        <span className={classes.corner}>
          <PaidTag item={lecture} />
        </span>
        <span className={classes.length}>{tag && <Tag tone="dark">{tag}</Tag>}</span>
        {!!watchedSeconds && !!durationSeconds && (
          <span
            className={classes.watched}
            style={{ width: `${(100 * watchedSeconds) / durationSeconds}%` }}
          />
        )}
      </Poster>
      <Title order={3} size="md" lineClamp={2} lang={languageByScript(name)}>
        {name}
      </Title>
      <Text size="sm" c="dimmed" lineClamp={3}>
        {caption}
      </Text>
    </Link>
  );
}

interface CourseProps {
  course: Course;
  showsPrice?: boolean;
  showsLanguage?: boolean;
}

export function CourseCard({ course, showsPrice = true, showsLanguage }: CourseProps) {
  const [now] = useState(serverTime);
  const isCertified = useIsCertified(course.id);
  const { path, poster, name, description, chapterCount, lecturesOnly, showNewTagTill = 0 } = course;
  const language = languageOf(course);
  return (
    <Link to={path} className={classes.card}>
      <Poster src={poster} sizes="(min-width: 60em) 300px, 90vw">
        <span className={classes.corner}>
          {showNewTagTill > now && <Tag>{lecturesOnly ? t('NEW LECTURE') : t('NEW CHAPTER')}</Tag>}
        </span>
        <span className={classes.length}>{isCertified && <Tag>{t('Certificate acquired')}</Tag>}</span>
      </Poster>
      <Title order={3} lang={language}>
        {name}
      </Title>
      <Text size="sm" c="dimmed" lineClamp={2} lang={language}>
        {description}
      </Text>
      <Text size="xs" fw={600} mt={2}>
        {isTestSeries(course)
          ? `${t('Test series')} · `
          : !lecturesOnly &&
            `${t('{count, plural, one {# chapter} other {# chapters}}', { count: chapterCount })} · `}
        {describeContents(course)}
        {showsLanguage && ` · ${nameOfLanguage(language, activeLanguage())}`}
      </Text>
      {showsPrice && <CardPrice courseId={course.id} />}
    </Link>
  );
}

export const CardGrid = ({ children }: { children: ReactNode }) => (
  <div className={classes.grid}>{children}</div>
);

export function CardSkeletons() {
  return [1, 2, 3, 4].map((key) => (
    <div key={key} className={classes.card}>
      <AspectRatio ratio={16 / 9}>
        <Skeleton />
      </AspectRatio>
      <Skeleton h={16} my={3} w="80%" />
      <Skeleton h={14} my={3} w="50%" />
    </div>
  ));
}
