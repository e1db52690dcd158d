import { atom, getDefaultStore, type PrimitiveAtom, useAtom } from 'jotai';
import { currentLogin, loginAtom } from './current-login';

const store = getDefaultStore();
const drafts = new Map<string, PrimitiveAtom<unknown>>();

export function clearDrafts() {
  for (const draft of drafts.values()) store.set(draft, undefined);
}

let writer = currentLogin()?.userId;

// Drafts are cleared only when a different user logs in, so they survive a session ended from elsewhere.
store.sub(loginAtom, () => {
  const userId = currentLogin()?.userId ?? writer;
  if (writer && userId !== writer) clearDrafts();
  writer = userId;
});

function draftAt(place: string) {
  if (!drafts.has(place)) drafts.set(place, atom<unknown>(undefined));
  return drafts.get(place);
}

/** State for unsent text, which survives unmounting and navigation, but not a reload. */
export const useDraft = <Draft>(place: string) => useAtom(draftAt(place) as PrimitiveAtom<Draft | undefined>);
