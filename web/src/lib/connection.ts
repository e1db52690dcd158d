import { atom, getDefaultStore } from 'jotai';
import { hasTimedOut, isOffline } from './api-error';

/** By what became of the last call. The browser's own word is not enough: a phone may be online and have no data. */
export const isCutOffAtom = atom(false);

export const isCutOff = () => !navigator.onLine || getDefaultStore().get(isCutOffAtom);

let lastFailure: unknown;

/** `failure` is what showed it, and tells a lost link from a server that is down. */
export function setCutOff(isIt: boolean, failure?: unknown) {
  lastFailure = failure;
  getDefaultStore().set(isCutOffAtom, isIt);
}

export const whyCutOff = () =>
  lastFailure && !isOffline(lastFailure) ? 'The academy is not answering.' : 'You are offline.';

export const isHung = () => hasTimedOut(lastFailure);
