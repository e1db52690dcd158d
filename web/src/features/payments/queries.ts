import { keepPreviousData, useInfiniteQuery, useMutation, useQuery } from '@tanstack/react-query';
import type { FaqEntry } from '#shared/api/site';
import { api } from '../../lib/api';
import { messageOf } from '../../lib/api-error';
import { download, fromBase64 } from '../../lib/download';
import { personalKey, usePersonalQuery, useUserId } from '../../lib/me';
import { notify } from '../../lib/notify';
import { queryClient } from '../../lib/query-client';
import { useChoice } from '../../lib/use-choice';

// A key that starts with `me` or `orders` is fetched again on that hint.

const SUBSCRIPTION = ['me', 'fuel'];

export const useFuelPlans = () =>
  useQuery({ queryKey: ['plans', 'fuel'], queryFn: () => api.plans.getFuelPlans() });

export const useCoinPacks = () =>
  useQuery({ queryKey: ['plans', 'coins'], queryFn: () => api.plans.getCoinPacks() });

export const useFaq = (topic: FaqEntry['topic']) =>
  useQuery({ queryKey: ['faq', topic], queryFn: () => api.site.getFaq({ topic }) });

export const useSubscription = () => usePersonalQuery(SUBSCRIPTION, api.fuel.getFuel, { staleTime: 0 });

/** Nothing is known of a visitor, who may turn out to be a tester. */
export const useCheckoutAccess = () => usePersonalQuery(['checkout-access'], api.orders.getCheckoutAccess);

export function useBadge(saved?: number) {
  const queryKey = personalKey(useUserId(), SUBSCRIPTION);
  return useChoice('badge', saved, {
    mutationFn: (badge: number) => api.fuel.setBadge({ badge }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey }),
    onError: (error) => notify({ tone: 'error', message: `Your badge was not saved. ${messageOf(error)}` }),
  });
}

export function useCoinHistory(page: { only?: 'debits'; limit: number; cursor?: string }) {
  return useQuery({
    queryKey: personalKey(useUserId(), ['me', 'coins', page]),
    queryFn: () => api.coins.getHistory(page),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}

export function useOrders() {
  return useInfiniteQuery({
    queryKey: personalKey(useUserId(), ['orders', 'list']),
    queryFn: ({ pageParam: cursor }) => api.orders.listOrders({ cursor }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.cursor,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    // An invoice follows its payment by a moment, and the hint that says so may be lost.
    refetchInterval: ({ state }) =>
      state.data?.pages[0]?.items.some(
        ({ invoice, creditNotes }) =>
          invoice?.state === 'preparing' || creditNotes?.some(({ ready }) => !ready),
      )
        ? 3000
        : false,
    staleTime: 0,
  });
}

export const useInvoiceDownload = (id: string) =>
  useMutation({
    mutationFn: (creditNote?: string) => api.orders.getInvoice({ id, creditNote }),
    onSuccess: ({ pdf, fileName }) => download(fromBase64(pdf, 'application/pdf'), fileName),
  });
