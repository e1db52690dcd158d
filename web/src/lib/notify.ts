import { atom, getDefaultStore } from 'jotai';
import { SECOND } from '#shared/time';
import { messageOf } from './api-error';
import type { Notice } from './notice';

/** The shell mounts the snackbars only after the first notice. */
export const hasNotifiedAtom = atom(false);

export function notify(notice: Notice) {
  getDefaultStore().set(hasNotifiedAtom, true);
  const showFor = notice.showFor ?? (notice.action || notice.tone === 'error' ? 5 : 3) * SECOND;
  void import('./snackbars').then(({ showNotice }) => showNotice({ ...notice, showFor }));
}

export const notifyFailure = (error: unknown) => notify({ tone: 'error', message: messageOf(error) });

/** Hides a notice that no longer applies. */
export const dismissNotice = (message: string) =>
  void import('./snackbars').then(({ hideNotice }) => hideNotice(message));
