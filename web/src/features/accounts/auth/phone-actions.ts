import { msg, t } from '#shared/text/messages';
import { api } from '@/lib/api';
import { ApiError } from '@/lib/api-error';
import { withFriendlyErrors, loadCognito, resendConfirmation, signUpWith, startSession } from './actions';

const NOT_REGISTERED = msg('Please register your mobile number');

/** Cognito requires a password at sign-up. A throwaway one logs the student in once, saving a second SMS. */
const THROWAWAY = 'throwaway-password';

export const sendLoginCode = (phone: string) =>
  withFriendlyErrors(
    async () => {
      const { signIn } = await loadCognito();
      await api.auth.permitSms({ phone });
      await signIn({ username: phone, options: { authFlowType: 'CUSTOM_WITHOUT_SRP' } });
    },
    { UserNotFoundException: NOT_REGISTERED, NotAuthorizedException: NOT_REGISTERED },
  );

export const answerLoginCode = (code: string) =>
  withFriendlyErrors(
    async () => {
      const { isSignedIn } = await (await loadCognito()).confirmSignIn({ challengeResponse: code });
      if (!isSignedIn) throw new ApiError(400, 'wrong_code', t('Invalid verification code'));
      await startSession();
    },
    Object.fromEntries(
      ['NotAuthorizedException', 'SignInException'].map((name) => [
        name,
        t('This code has run out. Ask for a new one.'),
      ]),
    ),
  );

export const registerPhone = (name: string, phone: string) =>
  withFriendlyErrors(
    async () => {
      const password = crypto.randomUUID();
      await api.auth.permitSms({ phone });
      await signUpWith(phone, password, name);
      sessionStorage.setItem(THROWAWAY, password);
    },
    { UsernameExistsException: t('Mobile number is already registered. Please login to continue.') },
  );

export const resendSignUpCode = (phone: string) =>
  api.auth.permitSms({ phone }).then(() => resendConfirmation(phone));

/** Returns whether the student is now signed in. They are not if the number was registered more than once. */
export const confirmPhone = (phone: string, code: string) =>
  withFriendlyErrors(async () => {
    const { confirmSignUp, signIn } = await loadCognito();
    await confirmSignUp({ username: phone, confirmationCode: code });
    const password = sessionStorage.getItem(THROWAWAY) ?? '';
    sessionStorage.removeItem(THROWAWAY);
    return signIn({ username: phone, password })
      .then(startSession)
      .then(
        () => true,
        () => false,
      );
  });
