import { OAUTH_CONTINUE_PATH } from '#shared/accounts/auth/providers';
import { config } from './config';

const NEXT_ADDRESS = 'provider-address';

/**
 * Goes to the pool's `authorizeUrl` by way of its logout. For an hour after a login the pool answers from a cookie
 * of its own, without asking the provider, which on a shared computer would open the last student's account.
 */
export function logOutOfPoolThenVisit(authorizeUrl: string) {
  sessionStorage.setItem(NEXT_ADDRESS, authorizeUrl);
  const query = new URLSearchParams({
    client_id: config.auth.clientId,
    logout_uri: location.origin + OAUTH_CONTINUE_PATH,
  });
  location.assign(new URL(`/logout?${query.toString()}`, authorizeUrl));
}

/** Runs in place of the app: if Amplify loaded on this page, it would take the login for cancelled. */
export function continueToProvider() {
  const address = sessionStorage.getItem(NEXT_ADDRESS);
  sessionStorage.removeItem(NEXT_ADDRESS);
  location.replace(address ?? '/login');
}
