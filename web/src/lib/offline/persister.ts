import type { QueryKey, QueryPersister } from '@tanstack/react-query';
import { mayPass } from '../api-error';
import { isHung, setCutOff } from '../connection';
import { withDeadline } from '../deadline';
import { PERSONAL, queryClient } from '../query-client';
import { hasUnsent } from './unsent';

/** Returns whether a read is worth trying. After a change timed out, a read would only time out too. */
const sendFirst = () =>
  withDeadline(import('./outbox'))
    .then(({ sendUnsent }) => sendUnsent())
    .then(() => !(hasUnsent() && isHung()))
    .catch(() => true);

const recall = (queryKey: QueryKey) =>
  withDeadline(import('./replies'))
    .then((replies) => replies.recall(queryKey))
    .catch(() => undefined);

/**
 * Sends pending changes before a read, and falls back on the offline cache if the server does not respond.
 */
const persister: QueryPersister = async (fetchData, context, { queryKey, state }) => {
  const isShown = state.data !== undefined;
  const isWorthTrying = queryKey[0] !== PERSONAL || !hasUnsent() || (await sendFirst());
  const known = isWorthTrying || isShown ? undefined : await recall(queryKey);
  if (known !== undefined) return known;
  try {
    return await fetchData(context);
  } catch (error) {
    if (!mayPass(error) || isShown) throw error;
    const kept = await recall(queryKey);
    if (kept === undefined) throw error;
    setCutOff(true, error);
    return kept;
  }
};

/** Call this before the first query. */
export function readThroughDevice() {
  const defaults = queryClient.getDefaultOptions();
  queryClient.setDefaultOptions({ ...defaults, queries: { ...defaults.queries, persister } });
}
