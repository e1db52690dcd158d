import { api } from '@/lib/api';
import { usePersonalQuery } from '@/lib/me';

/** These queries decide redirects, so a cached response from an earlier visit must never be used. */
export const NO_CACHE = { staleTime: 0, gcTime: 0 };

export const useQuiz = (id: string) =>
  usePersonalQuery(['quiz', id], () => api.grading.getQuiz({ id }), NO_CACHE);

export const useLeaderboards = (id: string) =>
  usePersonalQuery(['leaderboards', id], () => api.grading.getLeaderboards({ id }), NO_CACHE);

export const useResult = (id: string) =>
  usePersonalQuery(['result', id], () => api.grading.getResult({ id }), NO_CACHE);
