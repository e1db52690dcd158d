import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { SECOND } from '#shared/time';
import { api } from '../../../lib/api';
import { messageOf } from '../../../lib/api-error';
import { refetchTopic } from '../../../lib/hints';
import { personalKey, useUserId } from '../../../lib/me';
import { notify, retract } from '../../../lib/notify';
import { queryClient } from '../../../lib/query-client';

/** Takes the price that was shown, so that no more than that is ever debited. */
export function useBuyCertification(courseId: string) {
  const queryKey = personalKey(useUserId(), ['certification', courseId]);
  const failure = useRef<string>(null);
  return useMutation({
    mutationFn: (maxPrice: number) => api.certificates.buy({ courseId, maxPrice }),
    onError(error) {
      failure.current = messageOf(error);
      notify({ tone: 'error', message: failure.current, position: 'top-right', showFor: 16 * SECOND });
    },
    // Or it would stay on into the test, over the timer.
    onSuccess: () => failure.current && retract(failure.current),
    onSettled: () => Promise.all([refetchTopic('me'), queryClient.invalidateQueries({ queryKey })]),
  });
}
