import { useQuery } from '@tanstack/react-query';
import type { CourseOutline } from '#shared/content/catalog/api';
import { measureProgress } from '#shared/learning/items/progress';
import { usePreviewing } from '@/features/content/catalog/previewing';
import { api } from '@/lib/api';
import { hasCode } from '@/lib/api-error';
import { personalKey, usePersonalQuery, useUserId } from '@/lib/me';
import { queryClient } from '@/lib/query-client';
import { staffApi } from '@/lib/staff-api';
import type { AllProgress } from './progress';

const courseQuery = (id: string) => ({
  queryKey: ['course', id],
  queryFn: () => api.catalog.getCourse({ id }),
});

export function useCourse(id: string) {
  const draftQuery = {
    queryKey: personalKey(useUserId(), ['draft', id]),
    queryFn: () => staffApi.studio.previewCourse({ id }),
    gcTime: 0,
  };
  return useQuery<CourseOutline>(usePreviewing(id) ? draftQuery : courseQuery(id));
}

export interface StartedCourse {
  course: CourseOutline;
  percentage: number;
}

async function measure({ id, completed }: AllProgress['courses'][number]): Promise<StartedCourse[]> {
  try {
    const course = await queryClient.fetchQuery(courseQuery(id));
    const items = course.chapters.flatMap((chapter) => chapter.items);
    return [{ course, percentage: measureProgress(items, completed).overallPercentage }];
  } catch (error) {
    // The course has been withdrawn since.
    if (hasCode(error, 'not_found')) return [];
    throw error;
  }
}

async function fetchStartedCourses() {
  const { courses } = await api.learning.getProgress();
  return (await Promise.all(courses.map(measure))).flat();
}

export const useStartedCourses = () => usePersonalQuery(['begun'], fetchStartedCourses, { staleTime: 0 });
