import { atom, getDefaultStore } from 'jotai';

/** The open lecture's playback position, in seconds. Undefined until the starting point is known. */
export const playheadAtom = atom<number | undefined>(undefined);

/** A new object for each seek request. */
export const seekRequestAtom = atom<{ seconds: number } | undefined>(undefined);

export const PLAYER_ID = 'player';

export function requestSeek(seconds: number) {
  getDefaultStore().set(seekRequestAtom, { seconds });
  document.getElementById(PLAYER_ID)?.scrollIntoView({ block: 'nearest' });
}

const pauseRequestAtom = atom(0);

export const requestPause = () => getDefaultStore().set(pauseRequestAtom, (count) => count + 1);

/** Returns the function that unsubscribes. */
export const onPauseRequest = (pause: () => void) => getDefaultStore().sub(pauseRequestAtom, pause);
