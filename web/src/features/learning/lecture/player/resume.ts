import type { OutlineItem } from '#shared/content/catalog/api';
import type { OpenedItem } from '#shared/learning/items/api';
import { currentLogin } from '@/lib/current-login';
import { findPosition } from '@/lib/offline/positions';
import { startingPoint } from './playback';

const historyState = () => history.state as { followedHash?: string } | null;

/** A `#t=` link is followed once, as recorded in the history entry, so Back or a reload does not rewind. */
export const hashIfNotFollowed = (hash: string) => (historyState()?.followedHash === hash ? '' : hash);

export function markFollowed(path: string, hash: string) {
  // The video plays on while the next page loads, and the history entry is that page's by then.
  if (hashIfNotFollowed(hash) && location.pathname === path && location.hash === hash)
    history.replaceState({ ...historyState(), followedHash: hash }, '');
}

/**
 * The more recent of the device's and the server's positions. A visitor who logs in keeps their position in a
 * lecture that is new to their account.
 */
function savedSeconds(lectureId: string, opened?: OpenedItem) {
  const { positionSeconds = 0, positionAt = 0 } = opened ?? {};
  const own = findPosition(lectureId, currentLogin()?.userId);
  const kept = own ?? (positionSeconds ? undefined : findPosition(lectureId, undefined));
  return kept && kept.at > positionAt ? kept.position : positionSeconds;
}

/** Where the video starts on this visit. Without the server's response, the device's position is used. */
export function resumePoint(lecture: OutlineItem, hash: string, opened?: OpenedItem) {
  const { startSeconds = 0 } = opened ?? lecture;
  const durationSeconds = opened?.endSeconds ? opened.endSeconds - startSeconds : lecture.durationSeconds;
  return startingPoint(hashIfNotFollowed(hash), savedSeconds(lecture.id, opened), {
    startSeconds,
    durationSeconds,
  });
}
