import { useQuery } from '@tanstack/react-query';
import { PUBLIC_CACHE_SECONDS } from '#shared/api/http';
import type { StudioCourse } from '#shared/content/authoring/api';
import type { CourseEdit } from '#shared/content/authoring/edits';
import { SECOND } from '#shared/time';
import { api } from '@/lib/api';
import { currentUserKey } from '@/lib/me';
import { notifyFailure } from '@/lib/notify';
import { queryClient } from '@/lib/query-client';
import { staffApi } from '@/lib/staff-api';

export const JOB_POLL_INTERVAL = SECOND;

export const PUBLISH_DELAY = `Students see the change within ${PUBLIC_CACHE_SECONDS} seconds.`;

export const studioKey = (...key: unknown[]) => currentUserKey(['studio', ...key]);

export type Streams = Awaited<ReturnType<typeof staffApi.studio.listStreams>>;

export const useStreams = () =>
  useQuery({ queryKey: studioKey('streams'), queryFn: () => staffApi.studio.listStreams(), staleTime: 0 });

/** Suggestions for a stream's name: the existing streams, and then the standard ones. */
export function useStreamNames() {
  const { streams = [], usualNames = [] } = useStreams().data ?? {};
  return [...new Set([...streams.map(({ name }) => name), ...usualNames])];
}

export const itemsOf = (course?: StudioCourse) => course?.chapters.flatMap(({ items }) => items) ?? [];

export const useStudioCourse = (id: string) =>
  useQuery({
    queryKey: studioKey('course', id),
    queryFn: () => staffApi.studio.getCourse({ id }),
    staleTime: 0,
    refetchInterval: ({ state }) =>
      itemsOf(state.data).some(({ upload }) => upload && !upload.error) && JOB_POLL_INTERVAL,
  });

/** Only a test or a certification has problems that `useStudioCourse` does not list. */
export const useCourseProblems = (course: StudioCourse) =>
  useQuery({
    queryKey: studioKey('problems', course.id),
    queryFn: () => staffApi.studio.checkCourse({ id: course.id }),
    enabled: !!course.certification || itemsOf(course).some(({ test }) => test),
    staleTime: 0,
    gcTime: 0,
  });

export const useImport = (batch: string) =>
  useQuery({
    queryKey: studioKey('import', batch),
    queryFn: () => staffApi.studioFiles.getImport({ batch }),
    staleTime: 0,
    refetchInterval: ({ state }) => !!state.data && !state.data.report && JOB_POLL_INTERVAL,
  });

/** Refetched each time, so that a teacher who has just been added can be chosen. */
export const useInstructors = () =>
  useQuery({ queryKey: ['instructors'], queryFn: () => api.faculty.listFaculty(), staleTime: 0 });

/** Settles after the studio's queries are refetched, even on a failure, which may be an edit conflict. */
export const withStudioRefetch = <Result>(change: Promise<Result>) =>
  change.finally(() => queryClient.invalidateQueries({ queryKey: studioKey() }));

/** For a change to published content, which also invalidates the author's cached student pages. */
export const withFullRefetch = (change: Promise<unknown>) =>
  change.finally(() => queryClient.invalidateQueries());

export const editCourse = (id: string, edit: CourseEdit) =>
  withStudioRefetch(staffApi.studio.editCourse({ id, edit }));

/** For a change that has no form of its own to show a failure in. */
export const notifyOnFailure = (change: Promise<unknown>) => void change.catch(notifyFailure);

/** Updates the cache before the server confirms. The refetch that follows rolls it back if needed. */
export function updateOptimistically<Data>(key: unknown[], change: (copy: Data) => void) {
  const queryKey = studioKey(...key);
  void queryClient.cancelQueries({ queryKey }, { revert: false, silent: true });
  const copy = structuredClone(queryClient.getQueryData<Data>(queryKey));
  if (!copy) return;
  change(copy);
  queryClient.setQueryData(queryKey, copy);
}
