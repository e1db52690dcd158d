import { getDefaultStore } from 'jotai';
import { messageOf } from './api-error';
import { currentLogin, type Login, loginAtom } from './current-login';
import { openDialog } from './dialogs';

const store = getDefaultStore();

const storeLogin = (login: Login) => store.set(loginAtom, login);

/** Cognito's tokens for whoever Amplify has signed in. It throws if Cognito cannot be reached. */
export async function fetchLogin({ forceRefresh = false } = {}): Promise<Login | undefined> {
  const { fetchAuthSession } = await import('./cognito');
  const { tokens, userSub } = await fetchAuthSession({ forceRefresh });
  return tokens && userSub ? { userId: userSub, accessToken: tokens.accessToken.toString() } : undefined;
}

export async function clearLogin() {
  store.set(loginAtom, null);
  // First, because signing out may leave the page. The server ends the subscription too, if it was reached.
  await import('./push-device').then(({ endPush }) => endPush()).catch(() => undefined);
  await (await import('./offline/device')).clearPersonalData();
  await (await import('./cognito')).signOut();
}

let isReplacing = false;

/**
 * Starting a session ends this browser's earlier one, and a call rejected meanwhile must not cause a logout.
 */
export async function replaceLogin<Result>(login: Login, startSession: () => Promise<Result>) {
  isReplacing = true;
  try {
    const result = await startSession();
    store.set(loginAtom, login);
    return result;
  } finally {
    isReplacing = false;
  }
}

/** The server has permanently rejected this login. If another tab has logged in since, that login stays. */
export function dropLogin(refused: Login, sessionEnded?: unknown) {
  if (isReplacing || currentLogin()?.accessToken !== refused.accessToken) return;
  if (sessionEnded) openDialog({ name: 'sessionEnded', message: messageOf(sessionEnded) });
  store.set(loginAtom, null);
  // Amplify's tokens are useless now, and are cleared before the next login in any case.
  import('./cognito').then(({ dropTokens }) => dropTokens()).catch(() => undefined);
}

let refreshing: Promise<Login | undefined> | undefined;

/** Calls that fail together share one refresh. */
export function refreshLogin(expired: Login) {
  refreshing ??= fetchLogin({ forceRefresh: true })
    .catch((error: Error) => {
      if (error.name !== 'NotAuthorizedException') throw error;
      return undefined;
    })
    .then((fresh) => {
      if (!fresh) dropLogin(expired);
      // Another tab may have logged someone else in, and the call must not be repeated as them.
      if (fresh?.userId !== expired.userId) return undefined;
      if (currentLogin()?.userId === fresh.userId) storeLogin(fresh);
      return fresh;
    })
    .finally(() => (refreshing = undefined));
  return refreshing;
}
