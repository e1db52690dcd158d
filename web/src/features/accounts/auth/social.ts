import {
  EMAIL_HAS_ACCOUNT,
  EMAIL_HAS_FACEBOOK,
  type Provider,
  triggerRefusal,
} from '#shared/accounts/auth/providers';
import { ApiError } from '@/lib/api-error';
import { logOutOfPoolThenVisit } from '@/lib/pool-logout';
import { explained, loadCognito, startSession } from './actions';

const TRIP = 'provider-trip';

/** Kept for the tab, because the way back from a provider carries nothing of ours. */
interface Trip {
  provider: Provider;
  redirect: string;
  isRetry?: boolean;
}

export const recallTrip = () => JSON.parse(sessionStorage.getItem(TRIP) ?? 'null') as Trip | null;

export const leaveForProvider = (trip: Trip) =>
  explained(async () => {
    const { signInWithRedirect } = await loadCognito();
    sessionStorage.setItem(TRIP, JSON.stringify(trip));
    // With a prompt, Amplify keeps the tokens that it holds, so a cancelled trip logs nobody out.
    await signInWithRedirect({
      provider: trip.provider,
      options: { prompt: 'SELECT_ACCOUNT', authSessionOpener: async (url) => logOutOfPoolThenVisit(url) },
    });
  });

/** The signed-in student, or nothing when the browser has been sent round once more. */
export const comeBack = (trip: Trip) =>
  explained(async () => {
    // Read before Amplify loads, which tidies the address.
    const { error, error_description: reason = error } = Object.fromEntries(
      new URLSearchParams(location.search),
    );
    const failure = await (await loadCognito()).returnFromProvider;
    sessionStorage.removeItem(TRIP);
    if (!failure) return startSession();

    if (reason?.includes(EMAIL_HAS_ACCOUNT))
      throw new ApiError(
        409,
        'email_has_account',
        `${EMAIL_HAS_ACCOUNT}. Please log in as you did before, and link ${trip.provider} on the Account page.`,
      );
    if (reason?.includes(EMAIL_HAS_FACEBOOK))
      throw new ApiError(409, 'email_has_facebook', EMAIL_HAS_FACEBOOK);
    // Cognito has been known to fail the very login during which an identity is linked.
    if (error && error !== 'access_denied' && !trip.isRetry)
      return leaveForProvider({ ...trip, isRetry: true }).then(() => null);
    const why =
      error === 'access_denied'
        ? 'it was cancelled'
        : (triggerRefusal(reason ?? '') ?? 'something went wrong');
    throw new ApiError(400, 'provider_failed', `Login with ${trip.provider} failed: ${why}.`);
  });
