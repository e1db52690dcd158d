import { useEffect, useEffectEvent, useRef } from 'react';
import { NavigationType, useNavigationType } from 'react-router-dom';
import { useUserId } from '@/lib/me';
import { findPosition, storePosition } from '@/lib/offline/positions';

/** Later than the scroll to the top that follows a navigation. */
const SCROLL_DELAY_MS = 300;

/** Restores the page that was last read on this device, and then stores the current page as it changes. */
export function useStoredPage(itemId: string, current: number | undefined, goTo: (page: number) => void) {
  const userId = useUserId();
  const delay = useNavigationType() === NavigationType.Pop ? 0 : SCROLL_DELAY_MS;
  const hasReturned = useRef(false);
  const latest = useEffectEvent(() => ({ userId, delay, goTo }));

  useEffect(() => {
    const page = findPosition(itemId, latest().userId)?.position ?? 1;
    hasReturned.current = page === 1;
    if (page === 1) return undefined;
    const timer = setTimeout(() => {
      latest().goTo(page);
      hasReturned.current = true;
    }, latest().delay);
    return () => clearTimeout(timer);
  }, [itemId]);

  useEffect(() => {
    if (current && hasReturned.current)
      storePosition({ itemId, userId: latest().userId, position: current, at: Date.now() });
  }, [itemId, current]);
}
