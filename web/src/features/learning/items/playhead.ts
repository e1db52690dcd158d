import { atom, getDefaultStore } from 'jotai';

/** How far into the open lecture its video is, in seconds. Nothing, until it is known where the video will begin. */
export const playheadAtom = atom<number | undefined>(undefined);

/** A new object for each request to jump. */
export const jumpAtom = atom<{ seconds: number } | undefined>(undefined);

export const PLAYER_ID = 'player';

export function jumpTo(seconds: number) {
  getDefaultStore().set(jumpAtom, { seconds });
  document.getElementById(PLAYER_ID)?.scrollIntoView({ block: 'nearest' });
}
