import { ApiError, hasCode } from './api-error';
import { usePersonalQuery } from './me';
import { type FetchPage, usePagedQuery } from './paged';
import { queryClient } from './query-client';

/** Fetches only when the screen opens and after a save, so that no form changes while it is being edited. */
const NO_BACKGROUND_REFETCH = { staleTime: Infinity, gcTime: 0 };

export const useAdminQuery = <Data>(
  key: unknown[],
  fetch: () => Promise<Data>,
  options: object = NO_BACKGROUND_REFETCH,
) => usePersonalQuery(['admin', ...key], fetch, options);

export const useAdminList = <Item>(key: unknown[], fetchPage: FetchPage<Item>) =>
  usePagedQuery(['admin', ...key], fetchPage, NO_BACKGROUND_REFETCH);

const EDITED_MEANWHILE =
  'Someone else saved a change here first. It is loaded now, and what you typed is kept. Check it, and try again.';

/** Awaits a change and then refetches what is on screen, as it also does after an edit conflict. */
export async function saveAndRefetch(change: Promise<unknown>) {
  try {
    await change;
  } catch (error) {
    if (!hasCode(error, 'edited_meanwhile')) throw error;
    await queryClient.invalidateQueries();
    throw new ApiError(409, 'edited_meanwhile', EDITED_MEANWHILE);
  }
  await queryClient.invalidateQueries();
}
