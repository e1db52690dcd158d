import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { MIN_SUGGESTION_LENGTH, type SearchKind } from '#shared/discovery/search/rules';
import { useNextExpiry } from '@/lib/access';
import { api } from '@/lib/api';
import { personalKey, useMe, useUserId } from '@/lib/me';

export const searchPath = (q: string) => `/search?${new URLSearchParams({ q }).toString()}`;

/** Only a student who can open paid lectures gains from an authenticated search. Everyone else shares the CDN's cache. */
export function useSearch(input: { q: string; kind?: SearchKind; courseId?: string; language?: string }) {
  const [userId, me] = [useUserId(), useMe()];
  const holdsAnything = !!useNextExpiry();
  return useInfiniteQuery({
    queryKey: holdsAnything ? personalKey(userId, ['search', input]) : ['search', input],
    queryFn: ({ pageParam: cursor }) =>
      api.search[holdsAnything ? 'searchAsStudent' : 'search']({ ...input, cursor }),
    enabled: !me.isLoading,
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.cursor,
    select: ({ pages }) => ({ total: pages[0]?.total ?? 0, results: pages.flatMap((page) => page.results) }),
  });
}

export const useSuggestions = (q: string) =>
  useQuery({
    queryKey: ['suggestions', q],
    queryFn: () => api.search.suggest({ q }),
    enabled: q.length >= MIN_SUGGESTION_LENGTH,
    placeholderData: keepPreviousData,
  });
