import { getDefaultStore } from 'jotai';
import { storedAtom } from './stored';

export interface Login {
  userId: string;
  accessToken: string;
}

/** A copy of Amplify's current access token, so that a page can call the API without loading Amplify. */
export const loginAtom = storedAtom<Login | null>('login', null);

export const currentLogin = () => getDefaultStore().get(loginAtom);
