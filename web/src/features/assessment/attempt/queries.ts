import { useMutation } from '@tanstack/react-query';
import { useNavigate, useParams, useSearchParams } from 'react-router-dom';
import { SECOND } from '#shared/time';
import { api } from '../../../lib/api';
import { personalKey, usePersonalQuery, useUserId } from '../../../lib/me';
import { queryClient } from '../../../lib/query-client';
import { questionsPath } from '../paths';

/** The attempt that the address names: a certification's in its path, and a quiz's in its query. */
export function useAttemptId() {
  const { certificationId } = useParams();
  const [query] = useSearchParams();
  return certificationId ?? query.get('attempt') ?? undefined;
}

/** Adds how far the server's clock is ahead of this device's, which is all that the countdown trusts. */
export const withClockLead = <Reply extends { now: number }>(reply: Reply) => ({
  ...reply,
  clockLead: reply.now - Date.now(),
});

export const useAttempt = (id: string) =>
  usePersonalQuery(['attempt', id], () => api.grading.getAttempt({ id }).then(withClockLead), {
    staleTime: Infinity,
    gcTime: SECOND,
  });

/** Starts or resumes an attempt and goes to its questions, in place of the page that it was started from. */
export function useStartAttempt() {
  const navigate = useNavigate();
  const userId = useUserId();
  return useMutation({
    mutationFn: (input: Parameters<typeof api.grading.startAttempt>[0]) =>
      api.grading.startAttempt(input).then(withClockLead),
    onSuccess(attempt) {
      queryClient.setQueryData(personalKey(userId, ['attempt', attempt.attemptId]), attempt);
      return navigate(questionsPath(attempt), { replace: true });
    },
  });
}
