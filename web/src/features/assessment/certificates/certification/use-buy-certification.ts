import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { msg } from '#shared/text/messages';
import { SECOND } from '#shared/time';
import { api } from '@/lib/api';
import { ApiError, isTransient, messageOf } from '@/lib/api-error';
import { refetchTopic } from '@/lib/invalidations';
import { personalKey, useUserId } from '@/lib/me';
import { notify, dismissNotice } from '@/lib/notify';
import { queryClient } from '@/lib/query-client';

const OUTCOME_UNKNOWN = msg(
  'We could not confirm your purchase. Try again when you are connected: you are never charged twice for one test.',
);

/**
 * Buying is idempotent, since it returns any pending test. So a retry finds the outcome of a lost response.
 */
async function buy(courseId: string, maxPrice: number) {
  const send = () => api.certificates.buy({ courseId, maxPrice });
  try {
    return await send().catch((error: unknown) => (isTransient(error) ? send() : Promise.reject(error)));
  } catch (error) {
    throw isTransient(error) ? new ApiError(0, 'offline', OUTCOME_UNKNOWN) : error;
  }
}

/** Takes the price that was shown, so that no more than that is ever debited. */
export function useBuyCertification(courseId: string) {
  const queryKey = personalKey(useUserId(), ['certification', courseId]);
  const failure = useRef<string>(null);
  return useMutation({
    mutationFn: (maxPrice: number) => buy(courseId, maxPrice),
    onError(error) {
      failure.current = messageOf(error);
      notify({ tone: 'error', message: failure.current, position: 'top-right', showFor: 16 * SECOND });
    },
    // Otherwise the error notice would stay on into the test, covering the timer.
    onSuccess: () => failure.current && dismissNotice(failure.current),
    onSettled: () => Promise.all([refetchTopic('me'), queryClient.invalidateQueries({ queryKey })]),
  });
}
