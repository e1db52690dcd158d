import { useQuery } from '@tanstack/react-query';
import { api } from '@/lib/api';
import { usePersonalQuery } from '@/lib/me';

export const useCoinPacks = () =>
  useQuery({ queryKey: ['plans', 'coins'], queryFn: () => api.plans.getCoinPacks() });

export const SUBSCRIPTION = ['me', 'fuel'];

export const useSubscription = () => usePersonalQuery(SUBSCRIPTION, api.fuel.getFuel, { staleTime: 0 });
