import { clear, createStore, get, promisifyRequest } from 'idb-keyval';
import { getDefaultStore } from 'jotai';
import { RESET } from 'jotai/utils';
import { PICTURES_CACHE } from '#shared/learning/offline/rules';
import { clearDrafts } from '../drafts';
import { pendingAtom } from './pending';
import { clearOtherUsersPositions } from './positions';

/** The offline cache: the last API response for each query. */
export const RESPONSE_STORE = createStore('replies', 'replies');

/** Notes and slides that the student saved, and downloaded lectures. */
export const SAVED_FILES_STORE = createStore('saved', 'saved');

/** The photos of doubts and answers that have not been sent. */
export const DRAFT_PHOTOS_STORE = createStore('drafts', 'drafts');

const OWNER = 'owner';

/** Settings of the device itself. Amplify removes its own tokens, and needs them to sign out. */
const DEVICE_KEYS = /^(dark-theme|clock-|site$|playback-|login$|Cognito)/;

function clearWebStorage() {
  getDefaultStore().set(pendingAtom, RESET);
  for (const key of Object.keys(localStorage)) if (!DEVICE_KEYS.test(key)) localStorage.removeItem(key);
  sessionStorage.clear();
}

export async function clearPersonalData() {
  clearDrafts();
  // A browser that blocks storage has nothing to clear.
  await Promise.allSettled(
    [
      clearWebStorage,
      () => clear(RESPONSE_STORE),
      () => clear(SAVED_FILES_STORE),
      () => clear(DRAFT_PHOTOS_STORE),
      () => caches.delete(PICTURES_CACHE),
    ].map(async (empty) => empty()),
  );
}

/**
 * Clears stored files and changes if they are another user's. A user whose session ended elsewhere keeps
 * them.
 */
export async function setDeviceOwner(userId: string) {
  const store = getDefaultStore();
  if ((store.get(pendingAtom).userId ?? userId) !== userId) store.set(pendingAtom, RESET);
  clearOtherUsersPositions(userId);
  const owner = await get<string>(OWNER, SAVED_FILES_STORE);
  if (owner === userId) return;
  // In one transaction, so that a second caller cannot clear what the first has stored since.
  await SAVED_FILES_STORE('readwrite', (saved) => {
    const reading = saved.get(OWNER);
    reading.addEventListener('success', () => {
      if (reading.result === userId) return;
      saved.clear();
      saved.put(userId, OWNER);
    });
    return promisifyRequest(saved.transaction);
  });
}
