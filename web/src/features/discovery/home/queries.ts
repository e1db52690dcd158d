import { useQuery } from '@tanstack/react-query';
import { api } from '@/lib/api';
import { early } from '@/lib/early';
import { usePersonalQuery } from '@/lib/me';

type Reply<Call extends () => unknown> = Awaited<ReturnType<Call>>;

export const useLatestLectures = () =>
  useQuery({
    queryKey: ['latest'],
    queryFn: () => api.catalog.getLatest(),
    ...early<Reply<typeof api.catalog.getLatest>>('latest'),
  });

/** Every visit to a lecture changes this list, so it is always stale. */
export const useContinueWatching = () =>
  usePersonalQuery(['continue'], api.learning.getContinueWatching, { staleTime: 0, ...early('continue') });

export const useRecommendations = () =>
  usePersonalQuery(['recommendations'], api.recommendations.recommend, {
    staleTime: 0,
    ...early('recommended'),
  });

export const useMaterials = () =>
  useQuery({ queryKey: ['materials'], queryFn: () => api.discovery.getMaterials() });

export const useStanding = () => usePersonalQuery(['revision'], api.revision.getStanding, { staleTime: 0 });
