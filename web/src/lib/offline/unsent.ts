import { getDefaultStore } from 'jotai';
import { atomWithStorage } from 'jotai/utils';
import { currentLogin } from '../current-login';

export interface Change {
  id: string;
  /** A later change with the same subject takes this one's place. */
  subject: string;
  kind: string;
  input: object;
}

export interface Unsent {
  userId?: string;
  changes: Change[];
}

/**
 * Changes that the server has not acknowledged. They survive a session that was ended from elsewhere. Setting
 * the atom throws on a full device.
 */
export const unsentAtom = atomWithStorage<Unsent>('unsent', { changes: [] }, undefined, { getOnInit: true });

export function unsentChanges() {
  const { userId, changes } = getDefaultStore().get(unsentAtom);
  return userId === currentLogin()?.userId ? changes : [];
}

export const hasUnsent = () => unsentChanges().length > 0;
