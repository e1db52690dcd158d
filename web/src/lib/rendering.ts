import { useSyncExternalStore } from 'react';
import type { PageRequest } from '#shared/discovery/pages/rendering';

/** The page that the server is rendering, and what its components have found out. */
export interface ServerRender extends PageRequest {
  isNotFound?: boolean;
  redirectTo?: string;
  /** The lazy components in use. */
  components: Set<string>;
}

/** Undefined in the browser. */
export let serverRender: ServerRender | undefined;

export const setServerRender = (render: ServerRender) => void (serverRender = render);

export const siteOrigin = () => (import.meta.env.SSR ? (serverRender?.origin ?? '') : location.origin);

/** Tells the server to answer with a 404 or a redirect. It does nothing in the browser. */
export function setPageOutcome(outcome: Pick<ServerRender, 'isNotFound' | 'redirectTo'>) {
  if (serverRender) Object.assign(serverRender, outcome);
}

const subscribeToNothing = () => () => undefined;

/** False on the server and while its HTML is being hydrated, when a component must render what the server did. */
export const useIsHydrated = () =>
  useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
