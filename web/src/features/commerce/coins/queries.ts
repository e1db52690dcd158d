import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { api } from '@/lib/api';
import { personalKey, useUserId } from '@/lib/me';

export function useCoinHistory(page: { only?: 'debits'; limit: number; cursor?: string }) {
  return useQuery({
    queryKey: personalKey(useUserId(), ['me', 'coins', page]),
    queryFn: () => api.coins.getHistory(page),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}
