import type { QueryKey, QueryPersister } from '@tanstack/react-query';
import { isTransient } from '../api-error';
import { lastCallTimedOut, setOffline } from '../connection';
import { PERSONAL, queryClient } from '../query-client';
import { withTimeout } from '../timeout';
import { hasPendingChanges } from './pending';

/** Returns whether a read is worth trying. After a change timed out, a read would only time out too. */
const sendPendingBeforeRead = () =>
  withTimeout(import('./outbox'))
    .then(({ sendPending }) => sendPending())
    .then(() => !(hasPendingChanges() && lastCallTimedOut()))
    .catch(() => true);

const tryReadCache = (queryKey: QueryKey) =>
  withTimeout(import('./response-cache'))
    .then((cache) => cache.readCachedResponse(queryKey))
    .catch(() => undefined);

/**
 * Sends pending changes before a read, and falls back on the offline cache if the server does not respond.
 */
const persister: QueryPersister = async (fetchData, context, { queryKey, state }) => {
  const isShown = state.data !== undefined;
  const isWorthTrying = queryKey[0] !== PERSONAL || !hasPendingChanges() || (await sendPendingBeforeRead());
  const known = isWorthTrying || isShown ? undefined : await tryReadCache(queryKey);
  if (known !== undefined) return known;
  try {
    return await fetchData(context);
  } catch (error) {
    if (!isTransient(error) || isShown) throw error;
    const kept = await tryReadCache(queryKey);
    if (kept === undefined) throw error;
    setOffline(true, error);
    return kept;
  }
};

/** Call this before the first query. */
export function installOfflinePersister() {
  const defaults = queryClient.getDefaultOptions();
  queryClient.setDefaultOptions({ ...defaults, queries: { ...defaults.queries, persister } });
}
