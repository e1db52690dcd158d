import 'aws-amplify/auth/enable-oauth-listener';
import { Amplify } from 'aws-amplify';
import * as auth from 'aws-amplify/auth';
import { cognitoUserPoolsTokenProvider } from 'aws-amplify/auth/cognito';
import { Hub } from 'aws-amplify/utils';
import { OAUTH_RETURN_PATH, OAUTH_SCOPES } from '#shared/accounts/auth/providers';
import { config } from './config';
import { IDLE_TIMEOUT, withTimeout } from './timeout';

/** A login is two requests. */
const COGNITO_TIMEOUT = 2 * IDLE_TIMEOUT;

// Reach this file through import() alone: Amplify is only needed to log in, to log out and once an hour.
const { userPoolId, clientId, endpoint, social } = config.auth;

const oauth = social && {
  domain: social.domain,
  scopes: OAUTH_SCOPES,
  redirectSignIn: [location.origin + OAUTH_RETURN_PATH],
  redirectSignOut: [`${location.origin}/`],
  responseType: 'code' as const,
};

/** Settles when Amplify has dealt with the return from a provider, which it begins as soon as it is configured. */
export const providerRedirectResult = new Promise<unknown>((resolve) => {
  Hub.listen('auth', ({ payload }) => {
    if (payload.event === 'signInWithRedirect') resolve(undefined);
    if (payload.event === 'signInWithRedirect_failure') resolve(payload.data.error);
  });
});

Amplify.configure({
  Auth: {
    Cognito: {
      userPoolId,
      userPoolClientId: clientId,
      userPoolEndpoint: endpoint,
      ...(oauth && { loginWith: { oauth } }),
    },
  },
});

/**
 * Unlike `signOut`, this never leaves the page. After a social login, `signOut` redirects to Cognito's
 * logout.
 */
export const dropTokens = () => cognitoUserPoolsTokenProvider.tokenOrchestrator.clearTokens();

/** Amplify cannot be given a time-out. */
const withCognitoTimeout =
  <Args extends unknown[], Reply>(call: (...args: Args) => Promise<Reply>) =>
  (...args: Args) =>
    withTimeout(call(...args), COGNITO_TIMEOUT);

export const confirmResetPassword = withCognitoTimeout(auth.confirmResetPassword);
export const confirmSignIn = withCognitoTimeout(auth.confirmSignIn);
export const confirmSignUp = withCognitoTimeout(auth.confirmSignUp);
export const fetchAuthSession = withCognitoTimeout(auth.fetchAuthSession);
export const resendSignUpCode = withCognitoTimeout(auth.resendSignUpCode);
export const resetPassword = withCognitoTimeout(auth.resetPassword);
export const signOut = withCognitoTimeout(auth.signOut);
export const signUp = withCognitoTimeout(auth.signUp);
export const updatePassword = withCognitoTimeout(auth.updatePassword);

/**
 * Amplify refuses to sign in while it holds tokens. They are restored unless new ones come, so a failed login
 * logs nobody out.
 */
export async function signIn(input: auth.SignInInput) {
  const store = cognitoUserPoolsTokenProvider.authTokenStore;
  const held = await store.loadTokens();
  await dropTokens();
  try {
    return await withTimeout(auth.signIn(input), COGNITO_TIMEOUT);
  } finally {
    if (held && !(await store.loadTokens())) await store.storeTokens(held);
  }
}

export { signInWithRedirect } from 'aws-amplify/auth';
