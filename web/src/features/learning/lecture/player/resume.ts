import type { OutlineItem } from '#shared/content/catalog/api';
import type { OpenedItem } from '#shared/learning/items/api';
import { currentLogin } from '@/lib/current-login';
import { findPosition } from '@/lib/offline/positions';
import { startingPoint } from './playback';

const historyState = () => history.state as { followedHash?: string } | null;

/** A `#t=` link is followed once. After Back or a reload the student is further on, and the history entry says so. */
export const unfollowed = (hash: string) => (historyState()?.followedHash === hash ? '' : hash);

export function markFollowed(path: string, hash: string) {
  // The video plays on while the next page loads, and the history entry is that page's by then.
  if (unfollowed(hash) && location.pathname === path && location.hash === hash)
    history.replaceState({ ...historyState(), followedHash: hash }, '');
}

/** The later of the device's and the server's. Someone who logs in to a lecture that is new to them stays where they were. */
function savedSeconds(lectureId: string, opened?: OpenedItem) {
  const { positionSeconds = 0, positionAt = 0 } = opened ?? {};
  const own = findPosition(lectureId, currentLogin()?.userId);
  const kept = own ?? (positionSeconds ? undefined : findPosition(lectureId, undefined));
  return kept && kept.at > positionAt ? kept.position : positionSeconds;
}

/** Where a lecture's video begins on this visit. Without the server's reply, by what the device knows. */
export function resumePoint(lecture: OutlineItem, hash: string, opened?: OpenedItem) {
  const { startSeconds = 0 } = opened ?? lecture;
  const durationSeconds = opened?.endSeconds ? opened.endSeconds - startSeconds : lecture.durationSeconds;
  return startingPoint(unfollowed(hash), savedSeconds(lecture.id, opened), { startSeconds, durationSeconds });
}
