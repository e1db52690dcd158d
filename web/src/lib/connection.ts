import { atom, getDefaultStore } from 'jotai';

/** By what became of the last call. The browser's own word is not enough: a phone may be online and have no data. */
export const isCutOffAtom = atom(false);

export const isCutOff = () => !navigator.onLine || getDefaultStore().get(isCutOffAtom);

export const setCutOff = (isIt: boolean) => getDefaultStore().set(isCutOffAtom, isIt);

/** With a network, the fault may as well be the academy's. */
export const whyCutOff = () => (navigator.onLine ? 'We cannot reach the academy.' : 'You are offline.');
