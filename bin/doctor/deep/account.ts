import { randomBytes } from 'node:crypto';
import {
  AdminConfirmSignUpCommand,
  CognitoIdentityProviderClient,
} from '@aws-sdk/client-cognito-identity-provider';
import { Amplify } from 'aws-amplify';
import { fetchAuthSession, signIn, signUp } from 'aws-amplify/auth';
import { findProfile, putDeletion } from '#functions/accounts/account/index';
import { deletePoolUser, findPoolUser, setVerifiedContact } from '#functions/accounts/auth/index';
import { setRoles } from '#functions/platform/caller';
import { now, sdkClient, setting } from '#functions/platform/runtime';
import { transact } from '#functions/platform/table/index';
import { cancelTask, enqueue } from '#functions/platform/tasks/store';
import { authApi } from '#shared/accounts/auth/api';
import { HOUR } from '#shared/time';
import type { Check } from '../check';
import { callApi, requireOrSkip, type DeepCheckState, waitUntil } from './state';

const cognito = sdkClient('cognito-idp', CognitoIdentityProviderClient);

const NAME = 'Academy doctor';

const inPool = (Username: string) => ({ UserPoolId: setting('USER_POOL_ID'), Username });

/** SES's mailbox simulator takes mail even from the sandbox, and it counts towards no bounce rate. */
const newAddress = () => `success+doctor-${randomBytes(6).toString('hex')}@simulator.amazonses.com`;

async function register({ config: { auth } }: DeepCheckState, username = newAddress()) {
  const { userPoolId, clientId: userPoolClientId, endpoint: userPoolEndpoint } = auth;
  Amplify.configure({ Auth: { Cognito: { userPoolId, userPoolClientId, userPoolEndpoint } } });
  const login = { username, password: randomBytes(24).toString('base64url') };
  const { userId = '' } = await signUp({ ...login, options: { userAttributes: { name: NAME } } });
  return { userId, login };
}

const accessToken = async (forceRefresh: boolean) =>
  (await fetchAuthSession({ forceRefresh })).tokens?.accessToken.toString();

const fallbackTaskId = (userId: string) => `doctor-${userId}`;

const scheduleErasure = (userId: string, time: number, taskId?: string) => [
  putDeletion({ userId, reason: 'other', feedback: 'A throw-away account of academy doctor', eraseAt: time }),
  enqueue('eraseAccount', { userId, eraseAt: time }, { at: time, id: taskId }),
];

export const SIGN_UP: Check<DeepCheckState> = {
  name: 'A student signs up and logs in',
  async run(trial) {
    const { userId, login } = await register(trial);
    trial.userId = userId;
    await cognito().send(new AdminConfirmSignUpCommand(inPool(userId)));
    await signIn(login);
    const token = await accessToken(false);
    const { name } = await callApi({ ...trial, token }, authApi.startSession, {});
    trial.token = token;
    // Ensures the account is erased even if this command is killed. Set after login, which would cancel it.
    await transact(scheduleErasure(userId, now() + HOUR, fallbackTaskId(userId)));
    return name !== NAME && 'The account did not get its name. Read the log of the auth-triggers function.';
  },
};

export const REFRESH: Check<DeepCheckState> = {
  name: 'A login outlasts its first token',
  async run(trial) {
    requireOrSkip(trial.token);
    await callApi({ ...trial, token: await accessToken(true) }, authApi.getMe, {});
    return undefined;
  },
};

export const RELEASE: Check<DeepCheckState> = {
  name: 'An unconfirmed sign-up gives up its address, in any letter case',
  async run(trial) {
    requireOrSkip(trial.token);
    const { userId, login } = await register(trial);
    const contact = login.username.toUpperCase();
    try {
      // Cognito's ListUsers lags behind a sign-up.
      const isReleased = async () => (await callApi(trial, authApi.releaseContact, { contact })).released;
      return (
        !(await waitUntil(isReleased, 30)) &&
        'Cognito did not find it, so a student who lost their first mail cannot sign up again. Read the log of the auth function.'
      );
    } finally {
      await deletePoolUser(inPool(userId));
    }
  },
};

export const FORMER_ADDRESS: Check<DeepCheckState> = {
  name: "An account's former address can be registered again",
  async run(trial) {
    const { userId = '' } = trial;
    requireOrSkip(trial.token);
    const email = (await findProfile(userId))?.email;
    await setVerifiedContact(inPool(userId), 'email', newAddress());
    await deletePoolUser(inPool((await register(trial, email)).userId));
    return undefined;
  },
};

export const ERASURE: Check<DeepCheckState> = {
  name: 'The student is erased',
  async run(trial) {
    const userId = requireOrSkip(trial.userId);
    await transact([
      setRoles(userId, []),
      cancelTask(fallbackTaskId(userId)),
      ...scheduleErasure(userId, now()),
    ]);
    const isGone = async () => !(await findProfile(userId)) && !(await findPoolUser(inPool(userId)));
    if (await waitUntil(isGone, 120)) return undefined;
    await deletePoolUser(inPool(userId));
    return `The task has not finished in two minutes. The login is deleted, and the rest of ${userId} goes once tasks run. Read the log of the long-tasks function.`;
  },
};
