import { SECOND } from '#shared/time';
import { api } from '@/lib/api';
import { usePersonalQuery } from '@/lib/me';
import { useAdminQuery } from '@/lib/staff-queries';

export const useDates = (id: string) =>
  useAdminQuery(['batchDates', id], () => api.batchesStaff.getDates({ id }));

export const useClasses = (id: string) =>
  usePersonalQuery(['admin', 'classes', id], () => api.classesStaff.listClasses({ id }), {
    staleTime: 0,
    refetchInterval: ({ state }) =>
      !!state.data?.classes.some(({ recording }) => recording?.state === 'preparing') && 3 * SECOND,
  });
