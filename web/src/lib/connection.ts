import { atom, getDefaultStore } from 'jotai';
import { hasTimedOut, isOffline } from './api-error';

/**
 * Set by the outcome of the last call. `navigator.onLine` is not enough: a phone may be online with no data.
 */
export const isCutOffAtom = atom(false);

export const isCutOff = () => !navigator.onLine || getDefaultStore().get(isCutOffAtom);

let lastFailure: unknown;

/** `failure` is the call's error, which distinguishes a lost connection from a server that is down. */
export function setCutOff(isIt: boolean, failure?: unknown) {
  lastFailure = failure;
  getDefaultStore().set(isCutOffAtom, isIt);
}

export const whyCutOff = () =>
  lastFailure && !isOffline(lastFailure) ? 'The academy is not answering.' : 'You are offline.';

export const isHung = () => hasTimedOut(lastFailure);
