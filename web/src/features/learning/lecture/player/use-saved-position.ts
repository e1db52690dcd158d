import { useEffect, useState } from 'react';
import { MINUTE } from '#shared/time';
import { usePreviewing } from '@/features/content/catalog/previewing';
import { serverTime } from '@/lib/config';
import { currentLogin } from '@/lib/current-login';
import { sendOrEnqueue } from '@/lib/offline/outbox';
import { storePosition } from '@/lib/offline/positions';

/**
 * Each save is a DynamoDB write. The device stores every second, so this only bounds another device's lag.
 */
const SAVE_EVERY = 2 * MINUTE;

function createTracker(itemId: string, startAt: number, isPreview: boolean) {
  const userId = currentLogin()?.userId;
  // Progress is not saved in a preview, or after the student has logged out.
  const isKept = () => !isPreview && currentLogin()?.userId === userId;
  let latest = { seconds: Math.floor(startAt), at: 0 };
  let saved: typeof latest | undefined = latest;
  return {
    /** Returns whether the position has changed. A video that is never played keeps its old position. */
    note: (time: number) => {
      const seconds = Math.floor(time);
      if (seconds === latest.seconds) return false;
      latest = { seconds, at: serverTime() };
      if (isKept()) storePosition({ itemId, userId, position: seconds, at: latest.at });
      return true;
    },
    current: () => latest.seconds,
    save: () => {
      if (latest === saved || !userId || !isKept()) return;
      saved = latest;
      // A failed save is retried with the next, and is not worth interrupting a lecture for.
      sendOrEnqueue('savePosition', { id: itemId, ...latest }).catch(() => (saved = undefined));
    },
  };
}

export function useSavedPosition(lectureId: string, startAt: number) {
  const isPreview = usePreviewing(lectureId);
  const [tracker] = useState(() => createTracker(lectureId, startAt, isPreview));
  useEffect(() => {
    const { save } = tracker;
    const timer = setInterval(save, SAVE_EVERY);
    // The last event that a phone is sure to send before it closes a tab.
    document.addEventListener('visibilitychange', save);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', save);
      save();
    };
  }, [tracker]);
  return tracker;
}
