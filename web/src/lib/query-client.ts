import { notifyManager, QueryClient } from '@tanstack/react-query';
import { getDefaultStore } from 'jotai';
import { PUBLIC_CACHE_SECONDS } from '#shared/api/http';
import { SECOND } from '#shared/time';
import { currentLogin, loginAtom } from './current-login';

/** The key prefix of every query whose response depends on the user. */
export const PERSONAL = 'personal';

// By default a timer reports changes, and on a busy phone a second tap comes before its button is disabled.
// Only a tap's own changes go sooner: a mutation must still end before the data that it refetched is drawn.
let isTapping = false;
for (const type of import.meta.env.SSR ? [] : ['click', 'submit']) {
  const noteTap = () => {
    isTapping = true;
    setTimeout(() => (isTapping = false));
  };
  addEventListener(type, noteTap, { capture: true });
}
notifyManager.setScheduler((notify) => (isTapping ? queueMicrotask(notify) : setTimeout(notify)));

export const queryClient = new QueryClient({
  defaultOptions: {
    // The API client retries what is worth retrying, and being offline is an error to show, not to wait out.
    queries: {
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
