import { type Query, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { useAtomValue } from 'jotai';
import { api } from './api';
import { currentLogin, loginAtom } from './current-login';
import { PERSONAL } from './query-client';

/** Known from the first render, without waiting for the server. */
export const useUserId = () => useAtomValue(loginAtom)?.userId;

/** Refetches on each page, but not for each component of the page that mounts later. */
export const REFETCH_ONCE_PER_PAGE = {
  staleTime: 0,
  refetchOnMount: (query: Pick<Query, 'getObserversCount'>) => query.getObserversCount() <= 1,
};

/** A query that only makes sense for someone signed in. For a visitor it never runs and has no data. */
export function usePersonalQuery<Data>(
  key: unknown[],
  fetch: () => Promise<Data>,
  options: Omit<UseQueryOptions<Data>, 'queryKey' | 'queryFn'> = {},
) {
  const userId = useUserId();
  return useQuery<Data>({
    queryKey: personalKey(userId, key),
    queryFn: () => fetch(),
    enabled: !!userId,
    ...options,
  });
}

export const personalKey = (userId: string | undefined, key: unknown[]) => [PERSONAL, userId, ...key];

/** For code outside a component: the query key for the current user. */
export const currentUserKey = (key: unknown[]) => personalKey(currentLogin()?.userId, key);

export const ME = ['me'];

export const useMe = () => usePersonalQuery(ME, api.auth.getMe);

export const useIsAdmin = () => !!useMe().data?.roles.includes('admin');
