import { atom, getDefaultStore, type PrimitiveAtom, useAtom } from 'jotai';
import { currentLogin, loginAtom } from './login';

const store = getDefaultStore();
const drafts = new Map<string, PrimitiveAtom<unknown>>();

let writer = currentLogin()?.userId;

// Not at a logout, since someone whose session was ended from elsewhere logs in again to finish.
store.sub(loginAtom, () => {
  const userId = currentLogin()?.userId ?? writer;
  if (writer && userId !== writer) for (const draft of drafts.values()) store.set(draft, undefined);
  writer = userId;
});

function draftAt(place: string) {
  if (!drafts.has(place)) drafts.set(place, atom<unknown>(undefined));
  return drafts.get(place);
}

/** State for what is being written, which outlasts its panel and its page, though not a reload. */
export const useDraft = <Draft>(place: string) => useAtom(draftAt(place) as PrimitiveAtom<Draft | undefined>);
