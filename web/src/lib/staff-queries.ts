import { ApiError, hasCode } from './api-error';
import { usePersonalQuery } from './me';
import { type FetchPage, usePagedQuery } from './paged';
import { queryClient } from './query-client';

/** Read when its screen opens and after a save, and at no other time, so that no form changes under a hand. */
const AS_OPENED = { staleTime: Infinity, gcTime: 0 };

export const useAdminQuery = <Data>(
  key: unknown[],
  fetch: () => Promise<Data>,
  options: object = AS_OPENED,
) => usePersonalQuery(['admin', ...key], fetch, options);

export const useAdminList = <Item>(key: unknown[], fetchPage: FetchPage<Item>) =>
  usePagedQuery(['admin', ...key], fetchPage, AS_OPENED);

const EDITED_MEANWHILE =
  'Someone else saved a change here first. It is loaded now, and what you typed is kept. Check it, and try again.';

/** Makes a change, and then brings up to date whatever is on screen, as it does if another's change came first. */
export async function saved(change: Promise<unknown>) {
  try {
    await change;
  } catch (error) {
    if (!hasCode(error, 'edited_meanwhile')) throw error;
    await queryClient.invalidateQueries();
    throw new ApiError(409, 'edited_meanwhile', EDITED_MEANWHILE);
  }
  await queryClient.invalidateQueries();
}
