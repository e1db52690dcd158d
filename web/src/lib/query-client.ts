import { QueryClient, type QueryKey, type QueryPersister } from '@tanstack/react-query';
import { getDefaultStore } from 'jotai';
import { PUBLIC_CACHE_SECONDS } from '#shared/api/http';
import { SECOND } from '#shared/time';
import { mayPass } from './api-error';
import { isHung, setCutOff } from './connection';
import { withDeadline } from './deadline';
import { currentLogin, loginAtom } from './login';
import { hasUnsent } from './offline/unsent';

/** Starts the key of every query whose answer depends on who is asking. */
export const PERSONAL = 'personal';

/** Says whether a read is worth trying. After a change that hung, it would only wait as long again. */
const sendFirst = () =>
  withDeadline(import('./offline/outbox'))
    .then(({ sendUnsent }) => sendUnsent())
    .then(() => !(hasUnsent() && isHung()))
    .catch(() => true);

const recall = (queryKey: QueryKey) =>
  withDeadline(import('./offline/replies'))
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

export const queryClient = new QueryClient({
  defaultOptions: {
    // The API client retries what is worth retrying, and being offline is an error to show, not to wait out.
    queries: {
      persister,
      retry: false,
      networkMode: 'always',
      refetchOnReconnect: true,
      staleTime: PUBLIC_CACHE_SECONDS * SECOND,
    },
    mutations: { networkMode: 'always' },
  },
});

let userId = currentLogin()?.userId;

// Also fires when another tab logs in or out.
getDefaultStore().sub(loginAtom, () => {
  if (currentLogin()?.userId === userId) return;
  userId = currentLogin()?.userId;
  queryClient.removeQueries({ queryKey: [PERSONAL] });
});
