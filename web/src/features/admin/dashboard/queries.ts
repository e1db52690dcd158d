import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { SECOND } from '#shared/time';
import { staffApi } from '@/lib/staff-api';
import { useAdminList, useAdminQuery } from '@/lib/staff-queries';

export const useChecklist = () =>
  useAdminQuery(['checklist'], staffApi.overview.getChecklist, { staleTime: 0 });

export const useDropOffs = (courseId: string, countedAt: number) =>
  useAdminQuery(['departures', courseId, countedAt], () => staffApi.overview.getDepartures({ courseId }));

export const useSlowedAccounts = () =>
  useAdminQuery(['slowed'], staffApi.overview.listSlowed, { staleTime: 0 });

export const useFailedTasks = () =>
  useAdminList(['tasks'], (cursor) => staffApi.dashboard.listFailedTasks({ cursor }));

/** The daily figures. After a recount is requested, they are polled until it has finished. */
export function useDashboardFigures() {
  /** The time of the count that the requested recount will replace. */
  const [replacing, setReplacing] = useState<number>();
  const query = useAdminQuery(['figures'], staffApi.overview.getFigures, {
    staleTime: 0,
    refetchInterval: replacing === undefined ? undefined : 2 * SECOND,
  });
  const countedAt = query.data?.survey?.countedAt ?? 0;
  const count = useMutation({
    mutationFn: () => staffApi.overview.countNow(),
    onMutate: () => setReplacing(countedAt),
    onError: () => setReplacing(undefined),
  });
  if (replacing !== undefined && countedAt > replacing) setReplacing(undefined);
  return { query, count, isCounting: replacing !== undefined };
}
