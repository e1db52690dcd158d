import { useQuery } from '@tanstack/react-query';
import type { CourseCard } from '#shared/content/catalog/api';
import { pluralize } from '#shared/pluralize';
import { api } from './api';

export const useCatalog = () => useQuery({ queryKey: ['catalog'], queryFn: () => api.catalog.getCatalog() });

export const streamPath = (name: string) => `/home/${encodeURIComponent(name)}`;

type Contents = Pick<CourseCard, 'lectureCount' | 'testCount'>;

export const isTestSeries = ({ lectureCount, testCount }: Contents) => lectureCount === 0 && !!testCount;

/** `12 lectures`, `3 tests`, or both. */
export function describeContents({ lectureCount, testCount }: Contents) {
  const lectures = pluralize(lectureCount, 'lecture');
  if (!testCount) return lectures;
  return (lectureCount > 0 ? `${lectures} · ` : '') + pluralize(testCount, 'test');
}

export const usePublishedCourses = () => useCatalog().data?.streams.flatMap(({ courses }) => courses) ?? [];
