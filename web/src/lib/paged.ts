import { useInfiniteQuery } from '@tanstack/react-query';
import { personalKey, useUserId } from './me';

export type FetchPage<Item> = (cursor?: string) => Promise<{ items: Item[]; cursor?: string }>;

/** A paginated list as one array. Use it with `Loaded`, and `ShowMore` beneath. */
export function usePagedQuery<Item>(
  key: unknown[],
  fetchPage: FetchPage<Item>,
  options: { staleTime?: number; gcTime?: number; refetchInterval?: number; enabled?: boolean } = {},
) {
  return useInfiniteQuery({
    queryKey: personalKey(useUserId(), key),
    queryFn: ({ pageParam }) => fetchPage(pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.cursor,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    staleTime: 0,
    ...options,
  });
}
