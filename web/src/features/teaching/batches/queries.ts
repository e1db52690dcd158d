import { staffApi } from '@/lib/staff-api';
import { useAdminQuery } from '@/lib/staff-queries';

export type BatchChoices = Awaited<ReturnType<typeof staffApi.batchesStaff.getChoices>>;

export const useBatches = () => useAdminQuery(['batches'], () => staffApi.batchesStaff.listBatches({}));

export const useBatchChoices = () =>
  useAdminQuery(['batchChoices'], () => staffApi.batchesStaff.getChoices({}));
