import type { QueryKey, QueryPersister } from '@tanstack/react-query';
import { mayPass } from '../api-error';
import { isHung, setCutOff } from '../connection';
import { withDeadline } from '../deadline';
import { PERSONAL, queryClient } from '../query-client';
import { hasUnsent } from './unsent';

/** Says whether a read is worth trying. After a change that hung, it would only wait as long again. */
const sendFirst = () =>
  withDeadline(import('./outbox'))
    .then(({ sendUnsent }) => sendUnsent())
    .then(() => !(hasUnsent() && isHung()))
    .catch(() => true);

const recall = (queryKey: QueryKey) =>
  withDeadline(import('./replies'))
    .then((replies) => replies.recall(queryKey))
    .catch(() => undefined);

/** A read follows the changes made offline, and when the server does not answer falls back on what it gave last time. */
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
