import { useQuery } from '@tanstack/react-query';
import { fetchAllPages } from '@/lib/all-pages';
import { currentUserKey } from '@/lib/me';
import { queryClient } from '@/lib/query-client';
import { staffApi } from '@/lib/staff-api';
import { studioKey, JOB_POLL_INTERVAL, withStudioRefetch } from '../queries';

export const useQuestions = (bankId: string) =>
  useQuery({
    queryKey: studioKey('questions', bankId),
    queryFn: () => fetchAllPages((cursor) => staffApi.studioBanks.listQuestions({ bankId, cursor })),
    staleTime: 0,
  });

/** Not under the studio's query key: the call reads many attempts, and only a change to a question invalidates it. */
export const statisticsKey = (...key: unknown[]) => currentUserKey(['statistics', ...key]);

export const withQuestionsRefetch = <Result>(change: Promise<Result>) =>
  withStudioRefetch(change.finally(() => void queryClient.invalidateQueries({ queryKey: statisticsKey() })));

export const useStatistics = (bankId: string) =>
  useQuery({
    queryKey: statisticsKey(bankId),
    queryFn: () => staffApi.gradingStaff.getStatistics({ bankId }),
    staleTime: 0,
    refetchOnWindowFocus: false,
    refetchInterval: ({ state }) => state.data?.regrade?.status === 'running' && 2 * JOB_POLL_INTERVAL,
  });
