import { useEffect, useEffectEvent, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { useUserId } from '@/lib/me';
import { findPosition, storePosition } from '@/lib/offline/positions';

/** Later than the scroll to the top that follows a navigation. */
const SCROLL_DELAY_MS = 300;

/** Goes to the page of a `#page=` link, or the one last read on this device, and then stores the current page. */
export function useStoredPage(itemId: string, current: number | undefined, goTo: (page: number) => void) {
  const userId = useUserId();
  const delay = useNavigationType() === NavigationType.Pop ? 0 : SCROLL_DELAY_MS;
  const { hash, key } = useLocation();
  const linkedPage = Number(/^#page=([1-9]\d*)$/.exec(hash)?.[1]) || undefined;
  // The same link may be followed twice.
  const visit = linkedPage && key;
  const hasReturned = useRef(false);
  const latest = useEffectEvent(() => ({ userId, delay, goTo }));

  useEffect(() => {
    const page = linkedPage ?? findPosition(itemId, latest().userId)?.position ?? 1;
    hasReturned.current = page === 1 && !linkedPage;
    if (hasReturned.current) return undefined;
    const timer = setTimeout(() => {
      latest().goTo(page);
      hasReturned.current = true;
    }, latest().delay);
    return () => clearTimeout(timer);
  }, [itemId, linkedPage, visit]);

  useEffect(() => {
    if (current && hasReturned.current)
      storePosition({ itemId, userId: latest().userId, position: current, at: Date.now() });
  }, [itemId, current]);
}
