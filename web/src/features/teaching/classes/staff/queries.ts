import { SECOND } from '#shared/time';
import { usePersonalQuery } from '@/lib/me';
import { staffApi } from '@/lib/staff-api';
import { useAdminQuery } from '@/lib/staff-queries';

export const useDates = (id: string) =>
  useAdminQuery(['batchDates', id], () => staffApi.batchesStaff.getDates({ id }));

export const useClasses = (id: string) =>
  usePersonalQuery(['admin', 'classes', id], () => staffApi.classesStaff.listClasses({ id }), {
    staleTime: 0,
    refetchInterval: ({ state }) =>
      !!state.data?.classes.some(({ recording }) => recording?.state === 'preparing') && 3 * SECOND,
  });
