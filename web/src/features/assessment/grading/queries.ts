import { useQuery } from '@tanstack/react-query';
import { SECOND } from '#shared/time';
import { api } from '@/lib/api';
import { usePersonalQuery } from '@/lib/me';
import { jitter } from './clock';

/** These queries decide redirects, so a cached response from an earlier visit must never be used. */
export const NO_CACHE = { staleTime: 0, gcTime: 0 };

export const useQuiz = (id: string) =>
  usePersonalQuery(['quiz', id], () => api.grading.getQuiz({ id }), NO_CACHE);

export const useLeaderboards = (id: string) =>
  usePersonalQuery(['leaderboards', id], () => api.grading.getLeaderboards({ id }), NO_CACHE);

/** Drawn once, since a query restarts its timer whenever its interval changes. */
const POLL_EVERY = 30 * SECOND + jitter(30 * SECOND);

/** Polled until its results are out, as its times may change too. The CDN answers. */
export const useTest = (id: string) =>
  useQuery({
    queryKey: ['test', id],
    queryFn: () => api.tests.getTest({ id }),
    refetchInterval: ({ state: { data } }) =>
      (!data || (data.phase !== 'released' && data.closesAt !== undefined)) && POLL_EVERY,
  });

export const useResult = (id: string) =>
  usePersonalQuery(['result', id], () => api.grading.getResult({ id }), NO_CACHE);
