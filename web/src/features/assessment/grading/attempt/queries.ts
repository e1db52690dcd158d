import { useMutation } from '@tanstack/react-query';
import { useNavigate, useParams, useSearchParams } from 'react-router-dom';
import type { Attempt } from '#shared/assessment/grading/api';
import { FIGURE_PREFIX } from '#shared/text/formats';
import { SECOND } from '#shared/time';
import { api } from '@/lib/api';
import { currentUserKey, usePersonalQuery } from '@/lib/me';
import { deleteCachedResponse, cacheResponse } from '@/lib/offline/response-cache';
import { recordAttempt } from '@/lib/offline/running-tests';
import { queryClient } from '@/lib/query-client';
import { questionsPath } from '../paths';

const FIGURES = new RegExp(`/${FIGURE_PREFIX}\\w+\\.webp`, 'g');

/** The attempt id from the URL: in the path for a certification, and in the query for a quiz. */
export function useAttemptId() {
  const { certificationId } = useParams();
  const [query] = useSearchParams();
  return certificationId ?? query.get('attempt') ?? undefined;
}

const attemptKey = (id: string) => currentUserKey(['attempt', id]);

/** Caches the questions and their pictures, so that the test survives a reload while offline. */
function cacheAttemptOffline(attempt: Attempt) {
  cacheResponse(attemptKey(attempt.attemptId), attempt);
  for (const address of new Set(JSON.stringify(attempt.questions).match(FIGURES))) new Image().src = address;
  return recordAttempt(attempt);
}

export const deleteCachedAttempt = (id: string) => deleteCachedResponse(attemptKey(id));

export const useAttempt = (id: string) =>
  usePersonalQuery(['attempt', id], () => api.grading.getAttempt({ id }).then(cacheAttemptOffline), {
    staleTime: Infinity,
    gcTime: SECOND,
  });

/** Starts or resumes an attempt and goes to its questions, in place of the page that it was started from. */
export function useStartAttempt() {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: (input: Parameters<typeof api.grading.startAttempt>[0]) =>
      api.grading.startAttempt(input).then(cacheAttemptOffline),
    onSuccess(attempt) {
      queryClient.setQueryData(attemptKey(attempt.attemptId), attempt);
      return navigate(questionsPath(attempt), { replace: true });
    },
  });
}
