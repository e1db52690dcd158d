import { api } from '@/lib/api';
import { useAdminQuery } from '@/lib/staff-queries';

export type BatchChoices = Awaited<ReturnType<typeof api.batchesStaff.getChoices>>;

export const useBatches = () => useAdminQuery(['batches'], () => api.batchesStaff.listBatches({}));

export const useBatchChoices = () => useAdminQuery(['batchChoices'], () => api.batchesStaff.getChoices({}));
