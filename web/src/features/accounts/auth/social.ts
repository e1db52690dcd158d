import {
  EMAIL_HAS_ACCOUNT,
  EMAIL_HAS_FACEBOOK,
  type Provider,
  triggerErrorMessage,
} from '#shared/accounts/auth/providers';
import { t } from '#shared/text/messages';
import { ApiError } from '@/lib/api-error';
import { logOutOfPoolThenVisit } from '@/lib/pool-logout';
import { withFriendlyErrors, loadCognito, startSession } from './actions';

const SOCIAL_LOGIN_KEY = 'provider-trip';

/** Stored in session storage, because the provider's redirect carries none of our state. */
interface PendingSocialLogin {
  provider: Provider;
  redirect: string;
  isRetry?: boolean;
}

export const readPendingSocialLogin = () =>
  JSON.parse(sessionStorage.getItem(SOCIAL_LOGIN_KEY) ?? 'null') as PendingSocialLogin | null;

export const redirectToProvider = (trip: PendingSocialLogin) =>
  withFriendlyErrors(async () => {
    const { signInWithRedirect } = await loadCognito();
    sessionStorage.setItem(SOCIAL_LOGIN_KEY, JSON.stringify(trip));
    // With a prompt, Amplify keeps its current tokens, so a cancelled social login logs nobody out.
    await signInWithRedirect({
      provider: trip.provider,
      options: { prompt: 'SELECT_ACCOUNT', authSessionOpener: async (url) => logOutOfPoolThenVisit(url) },
    });
  });

/** Returns the signed-in student, or undefined if the browser was redirected for a retry. */
export const completeSocialLogin = (trip: PendingSocialLogin) =>
  withFriendlyErrors(async () => {
    // Read before Amplify loads, since Amplify clears the URL's query.
    const { error, error_description: reason = error } = Object.fromEntries(
      new URLSearchParams(location.search),
    );
    const failure = await (await loadCognito()).providerRedirectResult;
    sessionStorage.removeItem(SOCIAL_LOGIN_KEY);
    if (!failure) return startSession();

    if (reason?.includes(EMAIL_HAS_ACCOUNT))
      throw new ApiError(
        409,
        'email_has_account',
        t('{problem}. Please log in as you did before, and link {provider} on the Account page.', {
          problem: t(EMAIL_HAS_ACCOUNT),
          provider: trip.provider,
        }),
      );
    if (reason?.includes(EMAIL_HAS_FACEBOOK))
      throw new ApiError(409, 'email_has_facebook', EMAIL_HAS_FACEBOOK);
    // Cognito has been known to fail the very login during which an identity is linked.
    if (error && error !== 'access_denied' && !trip.isRetry)
      return redirectToProvider({ ...trip, isRetry: true }).then(() => null);
    const why =
      error === 'access_denied'
        ? t('it was cancelled')
        : (triggerErrorMessage(reason ?? '') ?? t('something went wrong'));
    throw new ApiError(
      400,
      'provider_failed',
      t('Login with {provider} failed: {why}.', { provider: trip.provider, why: t(why) }),
    );
  });
