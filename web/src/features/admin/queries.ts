import { api } from '../../lib/api';
import { useCatalog } from '../../lib/catalog';
import { useMe, usePersonalQuery } from '../../lib/me';
import { type FetchPage, usePagedQuery } from '../../lib/paged';
import { queryClient } from '../../lib/query-client';

/** Read when its screen opens and after a save, and at no other time, so that no form changes under a hand. */
const AS_OPENED = { staleTime: Infinity, gcTime: 0 };

export const useAdminQuery = <Data>(
  key: unknown[],
  fetch: () => Promise<Data>,
  options: object = AS_OPENED,
) => usePersonalQuery(['admin', ...key], fetch, options);

export const useAdminList = <Item>(key: unknown[], fetchPage: FetchPage<Item>) =>
  usePagedQuery(['admin', ...key], fetchPage, AS_OPENED);

/** Makes a change, and then brings up to date whatever is on screen. */
export const saved = (change: Promise<unknown>) => change.then(() => queryClient.invalidateQueries());

export const useIsAdmin = () => !!useMe().data?.roles.includes('admin');

export const useContent = () => useAdminQuery(['content'], api.siteStaff.getContent);

export const usePublishedCourses = () => useCatalog().data?.streams.flatMap(({ courses }) => courses) ?? [];
