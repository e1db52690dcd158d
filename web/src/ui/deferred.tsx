import { type ReactNode, useDeferredValue } from 'react';

let hasGoneBack = false;

// The browser restores the scroll position at once, and needs the whole page for that.
addEventListener('popstate', () => (hasGoneBack = true));

/** For content below the fold on a phone. It renders a moment later, so that the rest appears sooner. */
export const Deferred = ({ children }: { children: ReactNode }) =>
  useDeferredValue(true, hasGoneBack) && children;
