import {
  confirmResetPassword,
  resetPassword,
  confirmSignUp,
  fetchAuthSession,
  resendSignUpCode,
  signIn,
  signOut,
  signUp,
} from 'aws-amplify/auth';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { findPoolUser } from '#functions/accounts/auth/pool';
import { setting } from '#functions/platform/runtime';
import { remove, transact } from '#functions/platform/table/index';
import { DAY, HOUR, MINUTE } from '#shared/time';
import { apiClient } from '#test/api';
import { freshEmail, newCloud } from '#test/cloud';
import { codeSentTo, linkSentTo, sentTo } from '#test/inbox';
import { amplifyClient, callPool, pointAmplifyAt } from '#test/pool';
import { logInThrough } from '#test/providers';

const password = 'correct horse';

let cloud;

async function useCloud(options) {
  cloud = await newCloud(options);
  pointAmplifyAt(cloud);
}

async function register({ email = freshEmail(), ...attributes } = {}) {
  await signUp({
    username: email,
    password,
    options: { userAttributes: { email, name: 'Test Student', ...attributes } },
  });
  return email;
}

async function confirmed(attributes) {
  const username = await register(attributes);
  await confirmSignUp({ username, confirmationCode: await codeSentTo(cloud, username) });
  return username;
}

const currentClient = (options) => amplifyClient(cloud, options);

async function loggedIn(username) {
  await signIn({ username, password });
  const client = await currentClient();
  await client.put('/api/me/session');
  return client;
}

afterEach(() => signOut());

describe('with SES', () => {
  beforeAll(() => useCloud());
  afterAll(() => cloud.stop());

  it('signs up, confirms from the mailed link and logs in, in any letter case', async () => {
    const email = await register({ email: `a+b${freshEmail()}`, name: "  अनन्या  D'Souza " });
    const link = new URL(await linkSentTo(cloud, email));
    expect(link.origin + link.pathname).toBe(`${cloud.url}/user-management`);
    await confirmSignUp({
      username: link.searchParams.get('user'),
      confirmationCode: link.searchParams.get('oobCode'),
    });

    const student = await loggedIn(email.toUpperCase());
    expect((await student.get('/api/me')).body).toMatchObject({
      name: "अनन्या D'Souza",
      email,
      roles: [],
      coins: 0,
      fuel: null,
    });
  });

  it('lets nobody in before the address is confirmed', async () => {
    const { nextStep } = await signIn({ username: await register(), password });
    expect(nextStep.signInStep).toBe('CONFIRM_SIGN_UP');
  });

  it('tells a wrong password, an unknown address and a taken one apart', async () => {
    const email = await confirmed();
    await expect(signIn({ username: email, password: 'wrong horse' })).rejects.toHaveProperty(
      'name',
      'NotAuthorizedException',
    );
    await expect(signIn({ username: freshEmail(), password })).rejects.toHaveProperty(
      'name',
      'UserNotFoundException',
    );
    await expect(register({ email: email.toUpperCase() })).rejects.toHaveProperty(
      'name',
      'UsernameExistsException',
    );
  });

  it.each([
    [{ name: '<img src=x>' }, 'Use letters'],
    [{ name: ' ' }, 'Enter a name'],
    [{ name: 'x'.repeat(61) }, 'at most 60'],
    [{ phone_number: '+919876543210' }, 'not both'],
  ])('refuses %j even when the form is skipped', async (attributes, message) => {
    await expect(register(attributes)).rejects.toThrow(message);
  });

  it('needs the session to be started, and does not take an ID token', async () => {
    await signIn({ username: await confirmed(), password });
    const withIdToken = apiClient(cloud.url, (await fetchAuthSession()).tokens.idToken.toString());
    expect((await (await currentClient()).get('/api/me')).body.error.code).toBe('session_ended');
    expect((await withIdToken.put('/api/me/session')).body.error.code).toBe('invalid_token');
  });

  it('ends the session at logout, for good', async () => {
    const student = await loggedIn(await confirmed());
    await student.delete('/api/me/session');
    expect((await student.get('/api/me')).status).toBe(401);
    expect((await student.put('/api/me/session')).status).toBe(401);
  });

  it('does not let a displaced login back in by refreshing', async () => {
    const email = await confirmed();
    await loggedIn(email);
    const newer = await cloud.newUser({ email });
    const refreshed = await currentClient({ forceRefresh: true });
    expect((await refreshed.put('/api/me/session')).body.error.code).toBe('session_ended');
    expect((await newer.get('/api/me')).status).toBe(200);
  });

  it('makes the profile at login if the trigger did not', async () => {
    const student = await loggedIn(await confirmed({ name: 'Late Profile' }));
    const { id } = (await student.get('/api/me')).body;
    await cloud.run(() => transact([remove({ pk: `USER#${id}`, sk: 'PROFILE' })]));
    expect((await student.get('/api/me')).body.name).toBe('Late Profile');
  });

  it('ends every login at a reset, even one that never started its session, and takes the code once', async () => {
    const username = await confirmed();
    const active = await loggedIn(username);
    const { tokens: dormant } = await cloud.cognito.tokens.logIn((await active.get('/api/me')).body.id);
    cloud.clock.advance(MINUTE);
    await resetPassword({ username });
    const reset = {
      username,
      confirmationCode: await codeSentTo(cloud, username),
      newPassword: 'a new password',
    };
    await confirmResetPassword(reset);

    expect((await active.get('/api/me')).status).toBe(401);
    expect((await apiClient(cloud.url, dormant.AccessToken).put('/api/me/session')).status).toBe(401);
    expect((await callPool(cloud, 'GetTokensFromRefreshToken', dormant)).__type).toBe(
      'NotAuthorizedException',
    );
    await expect(confirmResetPassword(reset)).rejects.toHaveProperty('name', 'ExpiredCodeException');
  });

  it.each(['first', 'last'])(
    "gives nothing to a stranger who registers another's address %s",
    async (order) => {
      const username = freshEmail();
      const passwords = order === 'first' ? ['stranger knows', password] : [password, 'stranger knows'];
      for (const each of passwords) {
        await cloud.visitor.post('/api/auth/release', { contact: username });
        await signUp({ username, password: each, options: { userAttributes: { name: 'Someone' } } });
      }
      const check = async () =>
        (await cloud.visitor.post('/api/auth/password-check', { email: username })).body;
      await confirmSignUp({ username, confirmationCode: await codeSentTo(cloud, username) });
      expect(await check()).toEqual({ isDiscarded: true });
      await expect(signIn({ username, password: 'stranger knows' })).rejects.toHaveProperty(
        'name',
        'NotAuthorizedException',
      );

      await resetPassword({ username });
      await confirmResetPassword({
        username,
        confirmationCode: await codeSentTo(cloud, username),
        newPassword: password,
      });
      expect((await (await loggedIn(username)).get('/api/me')).body.email).toBe(username);
      expect(await check()).toEqual({ isDiscarded: false });
    },
  );

  it('neither frees a confirmed address nor lets a token move the account to another', async () => {
    const { email, token } = await cloud.newUser();
    expect((await cloud.visitor.post('/api/auth/release', { contact: email })).body).toEqual({
      released: false,
    });
    const change = { AccessToken: token, UserAttributes: [{ Name: 'email', Value: freshEmail() }] };
    expect((await callPool(cloud, 'UpdateUserAttributes', change)).__type).toBe(
      'UserLambdaValidationException',
    );
  });

  it('lets no visitor have a dormant account billed as an active one', async () => {
    const email = freshEmail();
    const id = await cloud.people.ensure({ email });
    await cloud.visitor.post('/api/auth/release', { contact: email.toUpperCase() });
    expect(cloud.cognito.pool.billedForLookUp).not.toContain(id);
  });

  it('keeps an account that the listing still shows as unconfirmed', async () => {
    const { id, email } = await cloud.newUser();
    const { pool } = cloud.cognito;
    const lagging = vi.spyOn(pool, 'find').mockResolvedValueOnce({ id, status: 'UNCONFIRMED' });
    const { body } = await cloud.visitor.post('/api/auth/release', { contact: email });
    lagging.mockRestore();
    expect([body, await pool.find(email)]).toMatchObject([{ released: false }, { id }]);
  });

  it('refuses an address that is too long for Cognito, and takes one that it cannot spell as free', async () => {
    const release = (name) => cloud.visitor.post('/api/auth/release', { contact: `${name}@example.com` });
    expect((await release('a'.repeat(116))).body).toEqual({ released: false });
    expect((await release('a'.repeat(117))).status).toBe(400);
    for (const name of ['a"b', 'a\\', '"'.repeat(116)])
      expect((await release(name)).status, name).toBeLessThan(500);
    expect((await release('a\u200Bb')).body).toEqual({ released: false });
  });

  it.each(['Google', 'Facebook'])(
    'gets the name from %s, and keeps the address verified',
    async (provider) => {
      const student = await logInThrough(cloud, provider, { name: 'Test Student', email: freshEmail() });
      const me = (await student.get('/api/me')).body;
      const user = await cloud.run(() =>
        findPoolUser({ UserPoolId: setting('USER_POOL_ID'), Username: me.id }),
      );
      expect([me.name, user.attributes.email_verified]).toEqual(['Test Student', 'true']);
    },
  );

  it('keeps the session through a refresh once the token has expired', async () => {
    const student = await loggedIn(await confirmed());
    cloud.clock.advance(HOUR);
    expect((await student.get('/api/me')).body.error.code).toBe('invalid_token');
    expect((await (await currentClient({ forceRefresh: true })).get('/api/me')).status).toBe(200);
  });

  it('refuses a wrong or late code, and sends a new one', async () => {
    const username = await register();
    const code = await codeSentTo(cloud, username);
    const confirmWith = (confirmationCode) => confirmSignUp({ username, confirmationCode });
    await expect(confirmWith(`1${code}`)).rejects.toHaveProperty('name', 'CodeMismatchException');
    cloud.clock.advance(DAY);
    await expect(confirmWith(code)).rejects.toHaveProperty('name', 'ExpiredCodeException');

    await resendSignUpCode({ username });
    expect(await confirmWith(await codeSentTo(cloud, username))).toMatchObject({ isSignUpComplete: true });
  });
});

describe('without SES', () => {
  beforeAll(() => useCloud({ config: { mail: undefined } }));
  afterAll(() => cloud.stop());

  it("confirms with the code from Cognito's own mail", async () => {
    const email = await confirmed();
    expect((await sentTo(cloud, email))[0].body).not.toContain('http');
    expect((await (await loggedIn(email)).get('/api/me')).status).toBe(200);
  });
});
