import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import type { Address } from '#shared/commerce/orders/address';
import type { OrderView } from '#shared/commerce/orders/api';
import { SECOND } from '#shared/time';
import { api } from '@/lib/api';
import { isTransient } from '@/lib/api-error';
import { personalKey, usePersonalQuery, useUserId } from '@/lib/me';
import { queryClient } from '@/lib/query-client';

export type Basket = Parameters<typeof api.orders.previewQuote>[0];

const ADDRESS = ['address'];

export const useAddress = () => usePersonalQuery(ADDRESS, api.account.getAddress);

export function useSaveAddress() {
  const queryKey = personalKey(useUserId(), ADDRESS);
  return useMutation({
    mutationFn: (address: Address) => api.account.putAddress(address),
    onSuccess: (address) => queryClient.setQueryData(queryKey, { address }),
  });
}

export const useStates = (code: string) =>
  useQuery({
    queryKey: ['states', code],
    queryFn: () => api.account.listStates({ code }),
    staleTime: Infinity,
  });

export const useCoupons = (planId: string) =>
  usePersonalQuery(['coupons', planId], () => api.coupons.listCoupons({ planId }), { staleTime: 0 });

export const useLastTransaction = () =>
  usePersonalQuery(['orders', 'last'], api.orders.getLastTransaction, { staleTime: 0 });

const quoteQuery = (userId: string | undefined, basket: Basket) => ({
  queryKey: personalKey(userId, ['quote', basket]),
  queryFn: () => api.orders.previewQuote(basket),
  // A quote also depends on the billing address, so it is not cached between visits.
  gcTime: SECOND,
  staleTime: Infinity,
});

export const useQuote = (basket: Basket) =>
  useQuery({ ...quoteQuery(useUserId(), basket), placeholderData: keepPreviousData });

/** Prices a basket before it is adopted, so that a refused coupon leaves the summary as it was. */
export function usePriceCheck() {
  const userId = useUserId();
  return (basket: Basket) => queryClient.fetchQuery(quoteQuery(userId, basket));
}

const isSettled = (order?: OrderView) => order?.status === 'paid' || order?.status === 'parked';

/** Polls with backoff until the order is settled: even a failed payment can still be captured. */
export function useOrder(id: string) {
  return useQuery({
    queryKey: personalKey(useUserId(), ['orders', id]),
    queryFn: () => api.orders.getOrder({ id }),
    refetchInterval: ({ state }) =>
      (state.data ? !isSettled(state.data) : isTransient(state.error)) &&
      Math.min(60, (state.dataUpdateCount + state.errorUpdateCount) * 2) * SECOND,
    gcTime: 0,
    staleTime: 0,
  });
}
