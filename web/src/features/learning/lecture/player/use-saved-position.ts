import { useEffect, useState } from 'react';
import { MINUTE } from '#shared/time';
import { usePreviewing } from '@/features/content/catalog/previewing';
import { siteTime } from '@/lib/config';
import { currentLogin } from '@/lib/current-login';
import { deliver } from '@/lib/offline/outbox';
import { keepPosition } from '@/lib/offline/positions';

/** Each save is a write to the table. The device keeps every second, so this only bounds how far behind another device is. */
const SAVE_EVERY = 2 * MINUTE;

function createTracker(itemId: string, startAt: number, isPreview: boolean) {
  const userId = currentLogin()?.userId;
  // A preview keeps no progress, and nor does a student who has just logged out.
  const isKept = () => !isPreview && currentLogin()?.userId === userId;
  let latest = { seconds: Math.floor(startAt), at: 0 };
  let saved: typeof latest | undefined = latest;
  return {
    /** Says whether the video has moved. One that is opened and never played leaves the old position alone. */
    note: (time: number) => {
      const seconds = Math.floor(time);
      if (seconds === latest.seconds) return false;
      latest = { seconds, at: siteTime() };
      if (isKept()) keepPosition({ itemId, userId, position: seconds, at: latest.at });
      return true;
    },
    current: () => latest.seconds,
    save: () => {
      if (latest === saved || !userId || !isKept()) return;
      saved = latest;
      // A failed save is made again with the next, and is not worth interrupting a lecture for.
      deliver('savePosition', { id: itemId, ...latest }).catch(() => (saved = undefined));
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
