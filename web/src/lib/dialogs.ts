import { atom, getDefaultStore } from 'jotai';

/** The dialogs that any page may open. The shell loads and shows them. */
export type Dialog =
  | { name: 'auth'; mode: 'login' | 'signUp' | 'forgot'; redirect?: string }
  | { name: 'logout' }
  | { name: 'clearNotifications' }
  | { name: 'sessionEnded'; message: string };

export const dialogAtom = atom<Dialog | null>(null);

export const openDialog = (dialog: Dialog) => getDefaultStore().set(dialogAtom, dialog);

export const closeDialog = () => getDefaultStore().set(dialogAtom, null);
