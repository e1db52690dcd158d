import { normalizeCode } from '#shared/accounts/auth/codes';
import { triggerErrorMessage } from '#shared/accounts/auth/providers';
import { DELETION_CANCELLED } from '#shared/accounts/privacy/deletion';
import { normalizeEmail, normalizeName } from '#shared/accounts/validation';
import { activeLanguage, msg, t } from '#shared/text/messages';
import { SECOND } from '#shared/time';
import { api } from '@/lib/api';
import { ApiError, hasCode, OFFLINE_MESSAGE } from '@/lib/api-error';
import { fetchLogin, clearLogin, replaceLogin } from '@/lib/login';
import { ME, currentUserKey } from '@/lib/me';
import { notify } from '@/lib/notify';
import { queryClient } from '@/lib/query-client';

export interface Credentials {
  email: string;
  password: string;
}

/** Also called when a form appears, so that Amplify downloads while the student types. */
export const loadCognito = () => import('@/lib/cognito');

const TOO_MANY_TRIES = msg('Too many attempts. Please try again later.');

const COMMON_MESSAGES = {
  NetworkError: OFFLINE_MESSAGE,
  // What a failed import() throws.
  TypeError: OFFLINE_MESSAGE,
  CodeMismatchException: msg('Invalid verification code'),
  ExpiredCodeException: msg('This code has expired. Ask for a new one.'),
  InvalidPasswordException: msg('A password cannot begin or end with a space.'),
  LimitExceededException: TOO_MANY_TRIES,
  TooManyRequestsException: TOO_MANY_TRIES,
  TooManyFailedAttemptsException: TOO_MANY_TRIES,
};

/** Rethrows Cognito's errors with a message for students, keeping the error's name as the code. */
export async function withFriendlyErrors<Result>(
  work: () => Promise<Result>,
  messages: Record<string, string> = {},
) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ApiError) throw error;
    // A lock-out has the same name as a wrong password.
    const name = /attempts exceeded/.test(String(error)) ? 'LimitExceededException' : (error as Error).name;
    const known: Partial<Record<string, string>> = { ...COMMON_MESSAGES, ...messages };
    throw new ApiError(
      0,
      name,
      known[name] ?? triggerErrorMessage((error as Error).message) ?? t('Something went wrong.'),
    );
  }
}

/** The Cognito trigger that writes the e-mail puts this path in its link. */
const continueUrlOptions = (redirect = '/') => ({
  clientMetadata: { continueUrl: redirect, language: activeLanguage() },
});

export const resendConfirmation = (email: string, redirect?: string) =>
  withFriendlyErrors(async () =>
    (await loadCognito()).resendSignUpCode({
      username: normalizeEmail(email),
      options: continueUrlOptions(redirect),
    }),
  );

const isPasswordDiscarded = async (email: string) => (await api.auth.checkPassword({ email })).isDiscarded;

export const PASSWORD_DISCARDED = msg(
  'This email was registered more than once, and we cannot tell which of those was you. Please set a password of your own.',
);

/** Adopts the login that Amplify has just completed, and makes it the account's only session. */
export async function startSession() {
  const login = await fetchLogin();
  if (!login) throw new Error('Cognito has not finished the login.');
  const me = await replaceLogin(login, () => api.auth.startSession({}, { as: login }));
  // What is cached may describe the login that this one has replaced.
  queryClient.setQueryData(currentUserKey(ME), me);
  if (me.cancelledDeletion)
    notify({
      message: `${t(DELETION_CANCELLED.title)}. ${t(DELETION_CANCELLED.body)}`,
      showFor: 15 * SECOND,
    });
  return me;
}

/** Replaces an earlier sign-up with the same contact that was never confirmed. */
export async function signUpWith(username: string, password: string, name: string, redirect?: string) {
  const { signUp } = await loadCognito();
  const request = {
    username,
    password,
    options: { userAttributes: { name: normalizeName(name) }, ...continueUrlOptions(redirect) },
  };
  try {
    await signUp(request);
  } catch (error) {
    const isTaken = (error as Error).name === 'UsernameExistsException';
    if (!isTaken || !(await api.auth.releaseContact({ contact: username })).released) throw error;
    await signUp(request);
  }
}

export const logIn = ({ email, password }: Credentials) =>
  withFriendlyErrors(
    async () => {
      const { signIn } = await loadCognito();
      const { nextStep } = await signIn({ username: normalizeEmail(email), password }).catch(
        async (error: Error) => {
          const isDiscarded =
            error.name === 'NotAuthorizedException' && (await isPasswordDiscarded(email).catch(() => false));
          throw isDiscarded
            ? new ApiError(
                409,
                'password_discarded',
                `${t(PASSWORD_DISCARDED)} ${t('Use "Forgot password?".')}`,
              )
            : error;
        },
      );
      if (nextStep.signInStep === 'CONFIRM_SIGN_UP') return 'unconfirmed';

      await startSession();
      return 'signedIn';
    },
    {
      UserNotFoundException: t('Please register your email to continue.'),
      NotAuthorizedException: t('Your email or password is incorrect'),
    },
  );

export const register = ({ name, email, password }: Credentials & { name: string }, redirect: string) =>
  withFriendlyErrors(() => signUpWith(normalizeEmail(email), password, name, redirect), {
    UsernameExistsException: t('The email is already in use. Please use another email.'),
  });

export const requestPasswordReset = (email: string, redirect: string) =>
  withFriendlyErrors(
    async () =>
      (await loadCognito()).resetPassword({
        username: normalizeEmail(email),
        options: continueUrlOptions(redirect),
      }),
    {
      UserNotFoundException: t('Email was not registered. Kindly check your email address.'),
      InvalidParameterException: t(
        'This email has not been confirmed. Sign up with it again to get a new confirmation.',
      ),
    },
  );

export const setNewPassword = ({ email, password }: Credentials, code: string) =>
  withFriendlyErrors(async () => {
    const { confirmResetPassword } = await loadCognito();
    await confirmResetPassword({
      username: normalizeEmail(email),
      confirmationCode: normalizeCode(code),
      newPassword: password,
    });
  });

export const changePassword = (oldPassword: string, newPassword: string) =>
  withFriendlyErrors(async () => (await loadCognito()).updatePassword({ oldPassword, newPassword }), {
    NotAuthorizedException: t('Password you have entered is incorrect'),
  });

/** Whether an error means that an e-mailed link is already used, expired or invalid. */
export const isInvalidLinkError = (error: unknown) =>
  ['CodeMismatchException', 'ExpiredCodeException', 'UserNotFoundException'].some((name) =>
    hasCode(error, name),
  );

export const confirmEmail = (email: string, code: string) =>
  withFriendlyErrors(async () => {
    const { confirmSignUp } = await loadCognito();
    await confirmSignUp({ username: normalizeEmail(email), confirmationCode: normalizeCode(code) }).catch(
      (error: Error) => {
        // The link was opened twice, or after the code was typed.
        if (!error.message.includes('status is CONFIRMED')) throw error;
      },
    );
    return { needsPassword: await isPasswordDiscarded(email) };
  });

/** Logs this browser out even if the server is unreachable, so that a shared computer is never left open. */
export async function logOut() {
  const told = await api.auth.endSession().then(
    () => true,
    (error: unknown) => hasCode(error, 'session_ended') || hasCode(error, 'invalid_token'),
  );
  await clearLogin();
  return told;
}
