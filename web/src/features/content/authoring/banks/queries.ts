import { useQuery } from '@tanstack/react-query';
import { fetchAllPages } from '@/lib/all-pages';
import { api } from '@/lib/api';
import { personalKey, useUserId } from '@/lib/me';
import { studioKey, JOB_POLL_INTERVAL } from '../queries';

export const useQuestions = (bankId: string) =>
  useQuery({
    queryKey: studioKey('questions', bankId),
    queryFn: () => fetchAllPages((cursor) => api.studioBanks.listQuestions({ bankId, cursor })),
    staleTime: 0,
  });

/** Not under the studio's query key: the call reads many attempts, and no draft edit invalidates it. */
export const useStatistics = (bankId: string) =>
  useQuery({
    queryKey: personalKey(useUserId(), ['statistics', bankId]),
    queryFn: () => api.gradingStaff.getStatistics({ bankId }),
    staleTime: 0,
    refetchOnWindowFocus: false,
    refetchInterval: ({ state }) => state.data?.regrade?.status === 'running' && 2 * JOB_POLL_INTERVAL,
  });
