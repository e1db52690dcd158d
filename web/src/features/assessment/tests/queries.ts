import { useQuery } from '@tanstack/react-query';
import { NO_CACHE } from '@/features/assessment/grading/queries';
import { api } from '@/lib/api';
import { serverTime } from '@/lib/config';
import { currentUserKey, usePersonalQuery, useUserId } from '@/lib/me';
import { queryClient } from '@/lib/query-client';
import { useOptimisticSetting } from '@/lib/use-optimistic-setting';

const withClockLead = <Reply extends { now: number }>(reply: Reply) => ({
  ...reply,
  clockLead: reply.now - Date.now(),
});

/** A visitor has only the time at which the site was loaded to go by. */
export const clockLeadOf = (reply?: { clockLead: number }) => reply?.clockLead ?? serverTime() - Date.now();

const entryKey = (id: string) => ['test-entry', id];

export const useEntry = (id: string) =>
  usePersonalQuery(entryKey(id), () => api.tests.getEntry({ id }).then(withClockLead), NO_CACHE);

export const usePreference = (id: string, name: 'remind' | 'showName', saved: boolean) =>
  useOptimisticSetting(`${name}-${id}`, saved, {
    mutationFn: (isOn: boolean) => api.tests.setPreferences({ id, [name]: isOn }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: currentUserKey(entryKey(id)) }),
  });

/** A course's tests, and the student's results in them. */
export function useSeries(courseId: string, enabled = true) {
  const userId = useUserId();
  const listed = useQuery({
    queryKey: ['tests', courseId],
    queryFn: () => api.tests.listTests({ courseId }),
    enabled,
  });
  const own = usePersonalQuery(
    ['series', courseId],
    () => api.tests.getSeries({ courseId }).then(withClockLead),
    {
      staleTime: 0,
      enabled: enabled && !!userId,
    },
  );
  const tests = (listed.data?.tests ?? []).map((test) => ({
    ...test,
    sitting: own.data?.tests.find(({ id }) => id === test.id),
  }));
  return { listed, own, tests, clockLead: clockLeadOf(own.data) };
}

export type Series = ReturnType<typeof useSeries>;
