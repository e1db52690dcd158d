import { clear, createStore, get, set } from 'idb-keyval';
import { getDefaultStore } from 'jotai';
import { RESET } from 'jotai/utils';
import { PICTURES_CACHE } from '#shared/learning/offline/rules';
import { forgetDrafts } from '../drafts';
import { forgetOthersPositions } from './positions';
import { unsentAtom } from './unsent';

/** The offline cache: the last API response for each query. */
export const REPLIES = createStore('replies', 'replies');

/** Notes and slides that the student saved. */
export const SAVED = createStore('saved', 'saved');

const OWNER = 'owner';

/** Settings of the device itself. Amplify removes its own tokens, and needs them to sign out. */
const IMPERSONAL = /^(dark-theme|clock-lead|playback-|login$|Cognito)/;

function clearWebStorage() {
  getDefaultStore().set(unsentAtom, RESET);
  for (const key of Object.keys(localStorage)) if (!IMPERSONAL.test(key)) localStorage.removeItem(key);
  sessionStorage.clear();
}

export async function clearPersonal() {
  forgetDrafts();
  // A browser that blocks storage has nothing to clear.
  await Promise.allSettled(
    [clearWebStorage, () => clear(REPLIES), () => clear(SAVED), () => caches.delete(PICTURES_CACHE)].map(
      async (empty) => empty(),
    ),
  );
}

/**
 * Clears stored files and changes if they are another user's. A user whose session ended elsewhere keeps
 * them.
 */
export async function handOverTo(userId: string) {
  const store = getDefaultStore();
  if ((store.get(unsentAtom).userId ?? userId) !== userId) store.set(unsentAtom, RESET);
  forgetOthersPositions(userId);
  const owner = await get<string>(OWNER, SAVED);
  if (owner === userId) return;
  await clear(SAVED);
  await set(OWNER, userId, SAVED);
}
