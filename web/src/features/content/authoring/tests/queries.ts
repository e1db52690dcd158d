import { useQuery } from '@tanstack/react-query';
import type { StudioCourse, StudioItem } from '#shared/content/authoring/api';
import { SECOND } from '#shared/time';
import { usePagedQuery } from '@/lib/paged';
import { staffApi } from '@/lib/staff-api';
import { studioKey } from '../queries';

const PROGRESS_POLL_INTERVAL = 15 * SECOND;

export type StudioTest = NonNullable<StudioItem['test']>;

/** What each tab of a test's page gets. */
export interface TestProps {
  course: StudioCourse;
  item: StudioItem;
  test: StudioTest;
}

export const useTestCheck = (id: string) =>
  useQuery({
    queryKey: studioKey('test-check', id),
    queryFn: () => staffApi.studioTests.checkTest({ id }),
    staleTime: 0,
  });

export const useTestProgress = (id: string) =>
  useQuery({
    queryKey: studioKey('test-progress', id),
    queryFn: () => staffApi.testsStaff.getProgress({ id }),
    staleTime: 0,
    refetchInterval: PROGRESS_POLL_INTERVAL,
  });

export const useTestResults = (id: string, rankingId: string) =>
  usePagedQuery(
    ['test-results', id, rankingId],
    (cursor) => staffApi.testsStaff.listResults({ id, rankingId, cursor }),
    {
      staleTime: Infinity,
    },
  );
