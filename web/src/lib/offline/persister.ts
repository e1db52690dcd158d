import type { QueryKey, QueryPersister } from '@tanstack/react-query';
import { SECOND } from '#shared/time';
import { isTransient } from '../api-error';
import { isOfflineNow, lastCallTimedOut, setOffline } from '../connection';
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

/** Once the connection is known to be bad, how long a read waits before it takes the cached response. */
const WAIT_WHILE_OFFLINE = 2 * SECOND;

/** A late reply ends the offline state, which refetches what came from the cache. */
async function orCachedSoon<Data>(reading: Promise<Data>, queryKey: QueryKey) {
  const isSettled = await withTimeout(Promise.allSettled([reading]), WAIT_WHILE_OFFLINE).catch(() => false);
  const kept = isSettled ? undefined : await tryReadCache(queryKey);
  return kept !== undefined && isOfflineNow() ? kept : reading;
}

/**
 * Sends pending changes before a read, and falls back on the offline cache if the server does not respond.
 */
const persister: QueryPersister = async (fetchData, context, { queryKey, state }) => {
  const isShown = state.data !== undefined;
  const isWorthTrying = queryKey[0] !== PERSONAL || !hasPendingChanges() || (await sendPendingBeforeRead());
  const known = isWorthTrying || isShown ? undefined : await tryReadCache(queryKey);
  if (known !== undefined) return known;
  try {
    const reading = Promise.resolve(fetchData(context));
    return await (isOfflineNow() && !isShown ? orCachedSoon(reading, queryKey) : reading);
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
