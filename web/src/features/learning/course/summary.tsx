import { Anchor, Group, Stack, Text } from '@mantine/core';
import {
  type Icon,
  IconCertificate,
  IconClock,
  IconHelpHexagon,
  IconLanguage,
  IconListNumbers,
  IconPlayerPlay,
  IconProgressCheck,
  IconStopwatch,
} from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import type { CourseOutline } from '#shared/content/catalog/api';
import { facultyPath } from '#shared/content/catalog/paths';
import { languageOf, nameOfLanguage } from '#shared/text/content-languages';
import { activeLanguage, t } from '#shared/text/messages';
import { isTestSeries } from '@/lib/catalog';
import { formatStudyTime } from '@/lib/format';
import { site } from '@/lib/site';
import { Portrait } from '@/ui/portrait';
import classes from './course-page.module.css';

export function SummaryStrip({ course, isCertified }: { course: CourseOutline; isCertified: boolean }) {
  const { lecturesOnly, chapterCount, lectureCount, quizCount, durationSeconds, status, certification } =
    course;
  const language = languageOf(course);
  const facts: [Icon, string | false][] = [
    [
      IconListNumbers,
      !lecturesOnly &&
        !isTestSeries(course) &&
        t('{count, plural, one {# Chapter} other {# Chapters}}', { count: chapterCount }),
    ],
    [
      IconPlayerPlay,
      lectureCount > 0 && t('{count, plural, one {# Lecture} other {# Lectures}}', { count: lectureCount }),
    ],
    [
      IconHelpHexagon,
      quizCount > 0 && t('{count, plural, one {# Quiz} other {# Quizzes}}', { count: quizCount }),
    ],
    [
      IconStopwatch,
      !!course.testCount && t('{count, plural, one {# Test} other {# Tests}}', { count: course.testCount }),
    ],
    [IconClock, durationSeconds > 0 && formatStudyTime(durationSeconds)],
    [IconLanguage, `${nameOfLanguage(language, activeLanguage())} (${language.toUpperCase()})`],
    [IconProgressCheck, status === 'ongoing' ? t('Ongoing') : lectureCount > 0 && t('Fully recorded')],
    [
      IconCertificate,
      certification &&
        (site.features.certifications || isCertified) &&
        t(isCertified ? 'Certificate Acquired' : 'Certificate Available'),
    ],
  ];
  return (
    <ul className={classes.summary} aria-label={t('About this course')}>
      {facts.map(
        ([Symbol, fact]) =>
          fact && (
            <li key={fact}>
              <Symbol size={18} aria-hidden /> {fact}
            </li>
          ),
      )}
    </ul>
  );
}

export function Instructors({ instructors }: Pick<CourseOutline, 'instructors'>) {
  if (instructors.length === 0) return null;
  return (
    <Stack gap={6}>
      <Text size="xs" fw={600} c="dimmed">
        {instructors.length === 1 ? t('Instructor') : t('Instructors')}
      </Text>
      {instructors.map(({ id, name, photo }) => (
        <Anchor key={id} component={Link} to={facultyPath({ id })} c="inherit">
          <Group gap="sm" fz="sm" fw={600} wrap="nowrap" mih={44}>
            <Portrait name={name} photo={photo} size={40} />
            {name}
          </Group>
        </Anchor>
      ))}
    </Stack>
  );
}
