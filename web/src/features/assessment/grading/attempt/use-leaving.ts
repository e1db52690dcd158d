import { useWindowEvent } from '@mantine/hooks';
import { getDefaultStore } from 'jotai';
import { useEffect, useEffectEvent, useRef } from 'react';
import { storedAtom } from '@/lib/stored';

const store = getDefaultStore();

/** The address of the test whose page was last unloaded. Only the next page can tell a reload from leaving. */
const unloadedAtom = storedAtom('unloaded-test', '');

/** Whether this document is a reload of the test's own page. A browser that does not say has the benefit of the doubt. */
function isReload() {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return !entry || (entry.type === 'reload' && new URL(entry.name).pathname === location.pathname);
}

/**
 * Calls `onLeave` when the student leaves a test's page in any way but a reload. One call or locked screen fires
 * several events, and counts once: the next can only begin after the function that this gives has been called.
 */
export function useLeaving(onLeave: () => void) {
  const isExcused = useRef(false);
  function leave() {
    if (!isExcused.current) onLeave();
    isExcused.current = true;
  }
  function leaveIfUnloaded(isAllowed: boolean) {
    const wasUnloaded = store.get(unloadedAtom) === location.pathname;
    store.set(unloadedAtom, '');
    if (wasUnloaded) isExcused.current = false;
    if (wasUnloaded && !isAllowed) leave();
  }
  function unload() {
    if (!isExcused.current) store.set(unloadedAtom, location.pathname);
    isExcused.current = true;
  }

  // A reload hides the page too, but announces itself first.
  useWindowEvent('beforeunload', unload);
  useWindowEvent('pagehide', unload);
  useWindowEvent('pageshow', ({ persisted }) => persisted && leaveIfUnloaded(false));
  useWindowEvent('visibilitychange', () => document.hidden && leave());
  useWindowEvent('fullscreenchange', () => !document.fullscreenElement && leave());

  const onArrive = useEffectEvent(() => leaveIfUnloaded(isReload()));
  const onNavigate = useEffectEvent(leave);
  useEffect(() => {
    const { pathname } = location;
    onArrive();
    // Submitting removes the questions too, but before the address changes.
    return () => {
      if (location.pathname !== pathname) onNavigate();
    };
  }, []);

  return () => void (isExcused.current = false);
}
