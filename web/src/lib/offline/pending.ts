import { getDefaultStore } from 'jotai';
import { atomWithStorage } from 'jotai/utils';
import { currentLogin } from '../current-login';

export interface PendingChange {
  id: string;
  /** A later change with the same subject takes this one's place. */
  subject: string;
  kind: string;
  input: object;
}

export interface PendingQueue {
  userId?: string;
  changes: PendingChange[];
}

/**
 * Changes that the server has not acknowledged. They survive a session that was ended from elsewhere. Setting
 * the atom throws on a full device.
 */
export const pendingAtom = atomWithStorage<PendingQueue>('unsent', { changes: [] }, undefined, {
  getOnInit: true,
});

export function pendingChanges() {
  const { userId, changes } = getDefaultStore().get(pendingAtom);
  return userId === currentLogin()?.userId ? changes : [];
}

export const hasPendingChanges = () => pendingChanges().length > 0;
