import { useWindowEvent } from '@mantine/hooks';
import { getDefaultStore } from 'jotai';
import { useEffect, useEffectEvent, useRef } from 'react';
import { storedAtom } from '@/lib/stored';

const store = getDefaultStore();

/** The URL of the test whose page was last unloaded. Only the next page can tell a reload from leaving. */
const unloadedAtom = storedAtom('unloaded-test', '');

/** Whether this document is a reload of the test's page. If the browser does not say, a reload is assumed. */
function isReload() {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return !entry || (entry.type === 'reload' && new URL(entry.name).pathname === location.pathname);
}

/**
 * Calls `onLeave` when the student leaves a test's page in any way but a reload. A phone call or a locked
 * screen fires several events but counts once: call the returned function to re-arm the detection.
 */
export function useLeaveDetection(onLeave: () => void) {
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

  // A reload hides the page too, but fires `beforeunload` first.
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
    // Submitting unmounts the questions too, but before the URL changes.
    return () => {
      if (location.pathname !== pathname) onNavigate();
    };
  }, []);

  return () => void (isExcused.current = false);
}
