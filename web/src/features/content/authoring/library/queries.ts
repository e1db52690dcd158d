import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import type { LibraryFilter } from '#shared/assessment/library/fields';
import { MAX_QUESTIONS_AT_ONCE } from '#shared/assessment/library/limits';
import { chunk } from '#shared/chunk';
import { staffApi } from '@/lib/staff-api';
import { statisticsKey } from '../banks/queries';
import { JOB_POLL_INTERVAL, studioKey } from '../queries';

export const useLibraryQuestions = (filter: LibraryFilter, order: 'oldest' | 'newest') =>
  useInfiniteQuery({
    queryKey: studioKey('library', filter, order),
    queryFn: ({ pageParam: cursor }) => staffApi.library.listQuestions({ ...filter, order, cursor }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.cursor,
    placeholderData: keepPreviousData,
    staleTime: 0,
  });

export const useLibraryLabels = () =>
  useQuery({ queryKey: studioKey('library-labels'), queryFn: () => staffApi.library.listLabels() });

export const useLibraryQuestion = (id: string) =>
  useQuery({
    queryKey: studioKey('library-question', id),
    queryFn: () => staffApi.library.getQuestion({ id }),
    staleTime: 0,
    gcTime: 0,
  });

export const useQuestionHistory = (id: string) =>
  useQuery({
    queryKey: studioKey('library-history', id),
    queryFn: () => staffApi.library.getHistory({ id }),
    staleTime: 0,
  });

export const questionStatisticsQuery = (ids: string[]) => ({
  queryKey: statisticsKey('library', ids),
  queryFn: () => staffApi.gradingStaff.getQuestionStatistics({ ids }),
  enabled: ids.length > 0,
  staleTime: 0,
  refetchOnWindowFocus: false,
});

export const useLibraryImport = (batch: string) =>
  useQuery({
    queryKey: studioKey('library-import', batch),
    queryFn: () => staffApi.library.getImport({ batch }),
    staleTime: 0,
    refetchInterval: ({ state }) => !!state.data && !state.data.report && JOB_POLL_INTERVAL,
  });

/** Sends any number of ids, as many at a time as a request takes, and returns the replies. */
export async function sendInBatches<Reply>(
  ids: string[],
  send: (ids: string[]) => Promise<Reply>,
  onProgress: (percent: number) => void,
) {
  const batches = chunk(ids, MAX_QUESTIONS_AT_ONCE);
  const replies: Reply[] = [];
  for (const batch of batches) {
    replies.push(await send(batch));
    onProgress((100 * replies.length) / batches.length);
  }
  return replies;
}
