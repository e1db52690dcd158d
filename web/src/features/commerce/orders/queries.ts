import { useInfiniteQuery, useMutation } from '@tanstack/react-query';
import { api } from '@/lib/api';
import { download, fromBase64 } from '@/lib/download';
import { personalKey, usePersonalQuery, useUserId } from '@/lib/me';

// A query whose key starts with `me` or `orders` is refetched on an invalidation of that topic.

/** Nothing is known of a visitor, who may turn out to be a tester. */
export const useCheckoutAccess = () => usePersonalQuery(['checkout-access'], api.orders.getCheckoutAccess);

export function useOrders() {
  return useInfiniteQuery({
    queryKey: personalKey(useUserId(), ['orders', 'list']),
    queryFn: ({ pageParam: cursor }) => api.orders.listOrders({ cursor }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.cursor,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    // An invoice is issued just after its payment, and the invalidation may be lost, so this polls.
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
