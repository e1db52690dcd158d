import { useQuery } from '@tanstack/react-query';
import type { SalesPage } from '#shared/content/catalog/api';
import { usePreviewing } from '@/features/content/catalog/previewing';
import { api } from '@/lib/api';
import { personalKey, useUserId } from '@/lib/me';
import { staffApi } from '@/lib/staff-api';

export function useSalesPage(id: string) {
  const draft = {
    queryKey: personalKey(useUserId(), ['draft', id, 'sales-page']),
    queryFn: () => staffApi.studio.previewSalesPage({ id }),
    gcTime: 0,
  };
  const published = {
    queryKey: ['course', id, 'sales-page'],
    queryFn: () => api.catalog.getSalesPage({ id }),
  };
  return useQuery<SalesPage>(usePreviewing(id) ? draft : published);
}
