import { useQuery } from '@tanstack/react-query';
import type { CourseCard } from '#shared/content/catalog/api';
import { languageOf } from '#shared/text/content-languages';
import { t } from '#shared/text/messages';
import { api } from './api';

export const useCatalog = () => useQuery({ queryKey: ['catalog'], queryFn: () => api.catalog.getCatalog() });

export const streamPath = (name: string) => `/home/${encodeURIComponent(name)}`;

type Contents = Pick<CourseCard, 'lectureCount' | 'testCount'>;

export const isTestSeries = ({ lectureCount, testCount }: Contents) => lectureCount === 0 && !!testCount;

/** `12 lectures`, `3 tests`, or both. */
export function describeContents({ lectureCount, testCount }: Contents) {
  const lectures = t('{lectureCount, plural, one {# lecture} other {# lectures}}', { lectureCount });
  if (!testCount) return lectures;
  return (
    (lectureCount > 0 ? `${lectures} · ` : '') +
    t('{testCount, plural, one {# test} other {# tests}}', { testCount })
  );
}

export const usePublishedCourses = () => useCatalog().data?.streams.flatMap(({ courses }) => courses) ?? [];

/** The languages to filter by. There are none while all courses have the same. */
export function useCourseLanguages() {
  const languages = [...new Set(usePublishedCourses().map(languageOf))].toSorted();
  return languages.length > 1 ? languages : [];
}
