import { type ReactNode, useDeferredValue } from 'react';
import { useIsHydrated } from '@/lib/rendering';

let hasGoneBack = false;

// The browser restores the scroll position at once, and needs the whole page for that.
if (!import.meta.env.SSR) addEventListener('popstate', () => (hasGoneBack = true));

/** For content below the fold on a phone. The browser renders it a moment later, so that the rest appears sooner. */
export function Deferred({ children }: { children: ReactNode }) {
  const isFromServer = !useIsHydrated();
  return useDeferredValue(true, hasGoneBack || isFromServer) && children;
}
