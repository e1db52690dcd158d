import { atom, getDefaultStore } from 'jotai';
import { t } from '#shared/text/messages';
import { hasTimedOut, isOffline } from './api-error';

/**
 * Set by the outcome of the last call. `navigator.onLine` is not enough: a phone may be online with no data.
 */
export const isOfflineAtom = atom(false);

export const isOfflineNow = () =>
  !import.meta.env.SSR && (!navigator.onLine || getDefaultStore().get(isOfflineAtom));

let lastFailure: unknown;

/** `failure` is the call's error, which distinguishes a lost connection from a server that is down. */
export function setOffline(isIt: boolean, failure?: unknown) {
  lastFailure = failure;
  getDefaultStore().set(isOfflineAtom, isIt);
}

export const offlineReason = () =>
  lastFailure && !isOffline(lastFailure) ? t('The academy is not answering.') : t('You are offline.');

export const lastCallTimedOut = () => hasTimedOut(lastFailure);
