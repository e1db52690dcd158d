import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { EMAIL_HAS_FACEBOOK } from '#shared/accounts/auth/providers';
import { HOUR, MINUTE } from '#shared/time';
import { apiClient } from '#test/api';
import { freshEmail, newCloud } from '#test/cloud';
import { codeSentTo, freshPhone, linkSentTo, otherThan, sentTo } from '#test/inbox';
import { callPool } from '#test/pool';
import { logInThrough, ticketFrom, visitProvider } from '#test/providers';

let cloud;
beforeAll(async () => (cloud = await newCloud()));
afterAll(() => cloud.stop());

const someone = (email = freshEmail()) => ({ name: 'Test Student', email });
const meOf = async (student) => (await student.get('/api/me')).body;
const refusalOf = async (call) => (await call).body.error?.code;
const holderOf = async (contact) => (await cloud.cognito.pool.find(contact))?.id;
const remove = (student, way, code) => student.post('/api/me/ways-in/removal', { way, code });

async function lastWordsTo(contact) {
  await cloud.functions.idle();
  return (await sentTo(cloud, contact))[0].body;
}

async function set(student, kind, contact = kind === 'email' ? freshEmail() : freshPhone()) {
  await student.post(`/api/me/${kind}/code`, { [kind]: contact });
  expect((await student.post(`/api/me/${kind}`, { code: await codeSentTo(cloud, contact) })).status).toBe(
    200,
  );
  await cloud.functions.idle();
  return contact;
}

async function codeFor(student, action, way, via) {
  const { sentTo: contact } = (await student.post('/api/me/ways-in/code', { action, way, via })).body;
  return contact && codeSentTo(cloud, contact);
}

async function link(student, provider, person) {
  const code = await codeFor(student, 'link', provider);
  const { clientId } = (await student.post('/api/me/providers/approval', { provider, code })).body;
  return student.post('/api/me/providers', { ticket: await ticketFrom(cloud, clientId, provider, person) });
}

async function withNumberOnly() {
  const student = await cloud.newUser();
  const phone = await set(student, 'phone');
  await remove(student, 'email', await codeFor(student, 'remove', 'email'));
  await cloud.functions.idle();
  return { ...student, phone };
}

async function resetPassword(Username) {
  await callPool(cloud, 'ForgotPassword', { Username });
  const ConfirmationCode = await codeSentTo(cloud, Username);
  return callPool(cloud, 'ConfirmForgotPassword', { Username, ConfirmationCode, Password: 'a new password' });
}

describe.each(['email', 'phone'])('the %s of an account', (kind) => {
  it('is changed, which frees the old one and tells it so', async () => {
    const student = await cloud.newUser();
    const old = await set(student, kind);
    const fresh = await set(student, kind);
    expect([(await meOf(student))[kind], await holderOf(fresh), await holderOf(old)]).toEqual([
      fresh,
      student.id,
      undefined,
    ]);
    expect(await lastWordsTo(old)).toContain('no longer logs in');
    expect(await lastWordsTo(old)).not.toContain(fresh);
  });

  it('is removed with a code sent to the other contact, and not without it', async () => {
    const student = await cloud.newUser();
    const contacts = { email: student.email, phone: await set(student, 'phone') };
    const asked = await student.post('/api/me/ways-in/code', { action: 'remove', way: kind, via: kind });
    expect(asked.body.sentTo).toBe(contacts[kind === 'email' ? 'phone' : 'email']);
    const code = await codeSentTo(cloud, asked.body.sentTo);
    expect(await refusalOf(remove(student, kind))).toBe('confirmation_needed');
    expect(await refusalOf(remove(student, kind, otherThan(code)))).toBe('wrong_code');

    for (const _ of ['first', 'repeated']) expect((await remove(student, kind, code)).status).toBe(200);
    expect([(await meOf(student))[kind], await holderOf(contacts[kind])]).toEqual([undefined, undefined]);
    expect(await lastWordsTo(contacts[kind])).toContain('no longer logs in');
  });

  it("cannot be another account's, even one that took it after the code was sent", async () => {
    const [student, other] = [await cloud.newUser(), await cloud.newUser()];
    const contact = kind === 'email' ? freshEmail() : freshPhone();
    const ask = () => student.post(`/api/me/${kind}/code`, { [kind]: contact });
    await ask();
    const code = await codeSentTo(cloud, contact);
    await set(other, kind, contact);
    expect(await refusalOf(student.post(`/api/me/${kind}`, { code }))).toBe(`${kind}_taken`);
    expect(await refusalOf(ask())).toBe(`${kind}_taken`);
  });
});

it('tells an address that staff have replaced, and its browser why it was logged out', async () => {
  const [student, admin] = [await cloud.newUser(), await cloud.newUser({ roles: ['admin'] })];
  await admin.put(`/api/staff/people/${student.id}/email`, {
    email: freshEmail(),
    reason: 'Lost the mailbox',
  });
  expect(await lastWordsTo(student.email)).toContain('no longer logs in');
  expect((await meOf(student)).error.message).toContain('Our staff changed');
});

it('drops the password with the address, and mails no reset to what stands in for it', async () => {
  const email = freshEmail();
  const id = await cloud.people.ensure({ email, password: 'a good password' });
  const [student, { password }] = [await cloud.newUser({ email }), await cloud.cognito.pool.get(id)];
  const phone = await set(student, 'phone');
  await remove(student, 'email', await codeFor(student, 'remove', 'email'));
  expect((await cloud.cognito.pool.get(id)).password.value).not.toBe(password.value);
  expect((await callPool(cloud, 'ForgotPassword', { Username: phone })).message).toContain('has no email');
});

it('asks for a fresh login before every change', async () => {
  const student = await cloud.newUser();
  await set(student, 'phone');
  const withoutContact = await logInThrough(cloud, 'Facebook', someone());
  cloud.clock.advance(11 * MINUTE);
  const calls = [
    student.post('/api/me/email/code', { email: freshEmail() }),
    student.post('/api/me/phone/code', { phone: freshPhone() }),
    student.post('/api/me/ways-in/code', { action: 'remove', way: 'phone' }),
    student.post('/api/me/ways-in/code', { action: 'link', way: 'Google' }),
    withoutContact.post('/api/me/providers/approval', { provider: 'Google' }),
  ];
  expect(await Promise.all(calls.map(refusalOf))).toEqual(calls.map(() => 'login_again'));
});

describe('the last way in', () => {
  it('stays, whichever it is', async () => {
    expect(await refusalOf(remove(await cloud.newUser(), 'email'))).toBe('last_way_in');
    expect(await refusalOf(remove(await withNumberOnly(), 'phone'))).toBe('last_way_in');
    expect(await refusalOf(remove(await logInThrough(cloud, 'Facebook', someone()), 'Facebook'))).toBe(
      'last_way_in',
    );
  });

  it('stays when both contacts are removed at once', async () => {
    const student = await cloud.newUser();
    await set(student, 'phone');
    const codes = {
      email: await codeFor(student, 'remove', 'email'),
      phone: await codeFor(student, 'remove', 'phone'),
    };
    const refusals = await Promise.all(
      Object.entries(codes).map(([way, code]) => refusalOf(remove(student, way, code))),
    );
    expect(refusals.filter(Boolean)).toEqual(['last_way_in']);
    const { email, phone } = await meOf(student);
    expect(await holderOf(email ?? phone)).toBe(student.id);
  });

  it('stays when both providers are unlinked at once', async () => {
    const student = await logInThrough(cloud, 'Facebook', someone());
    await link(student, 'Google', someone());
    const refusals = await Promise.all(['Google', 'Facebook'].map((way) => refusalOf(remove(student, way))));
    expect(refusals.filter(Boolean)).toEqual(['last_way_in']);
    expect((await meOf(student)).providers).toHaveLength(1);
  });
});

describe.each(['Google', 'Facebook'])('%s', (provider) => {
  it('is linked, logs in without changing the address, and once unlinked no longer does', async () => {
    const [student, person] = [await cloud.newUser(), someone()];
    expect((await link(student, provider, person)).status).toBe(200);
    const back = await logInThrough(cloud, provider, person);
    expect(await meOf(back)).toMatchObject({ id: student.id, email: student.email, providers: [provider] });
    expect(await holderOf(student.email)).toBe(student.id);

    await cloud.functions.idle();
    await remove(back, provider, await codeFor(back, 'remove', provider));
    expect((await meOf(await logInThrough(cloud, provider, person))).id).not.toBe(student.id);
  });

  it('is unlinked from the account that it made, whose address can then reset a password', async () => {
    const person = someone();
    const student = await logInThrough(cloud, provider, person);
    const email = await set(student, 'email');
    await remove(student, provider, await codeFor(student, 'remove', provider));
    const { id } = await meOf(student);
    await cloud.functions.idle();
    expect(await resetPassword(email)).toEqual({});
    expect(await meOf(await cloud.newUser({ email }))).toMatchObject({
      id,
      hasPassword: true,
      providers: [],
    });
    expect((await meOf(await logInThrough(cloud, provider, person))).id).not.toBe(id);
  });
});

describe('linking', () => {
  it("refuses another account's identity, and a ticket without an approval", async () => {
    const [student, stranger, person] = [await cloud.newUser(), await cloud.newUser(), someone()];
    await logInThrough(cloud, 'Google', person);
    expect(await refusalOf(link(student, 'Google', person))).toBe('identity_taken');
    const ticket = await ticketFrom(cloud, 'locallinkclient', 'Google', someone());
    expect(await refusalOf(stranger.post('/api/me/providers', { ticket }))).toBe('link_expired');
  });

  it('finishes an unlinking that the pool failed, and lets nobody in meanwhile', async () => {
    const person = someone();
    const student = await logInThrough(cloud, 'Facebook', person);
    await link(student, 'Google', someone());
    const { id } = await meOf(student);
    const failing = vi.spyOn(cloud.cognito.pool, 'unlink').mockRejectedValue(new Error('Down'));
    await remove(student, 'Facebook');
    failing.mockRestore();
    expect((await visitProvider(cloud, 'Facebook', person)).get('error_description')).toContain(
      'being unlinked',
    );

    cloud.clock.advance(MINUTE);
    await cloud.settle();
    expect((await meOf(await logInThrough(cloud, 'Facebook', person))).id).not.toBe(id);
  });
});

describe('an address that Facebook gave for an account', () => {
  it('warns once before Google makes a second account', async () => {
    const person = someone();
    await logInThrough(cloud, 'Facebook', person);
    expect((await visitProvider(cloud, 'Google', person)).get('error_description')).toContain(
      EMAIL_HAS_FACEBOOK,
    );
    expect(await holderOf(person.email)).toBeUndefined();
    expect((await meOf(await logInThrough(cloud, 'Google', person))).email).toBe(person.email);
  });

  it('warns once before a sign-up does', async () => {
    const person = someone();
    await logInThrough(cloud, 'Facebook', person);
    const UserAttributes = [{ Name: 'name', Value: person.name }];
    const signUp = () =>
      callPool(cloud, 'SignUp', { Username: person.email, Password: 'a password', UserAttributes });
    expect((await signUp()).message).toContain(EMAIL_HAS_FACEBOOK);
    expect(await signUp()).toHaveProperty('UserSub');
  });
});

it('deletes an account that has only a number with a code, and any other without', async () => {
  const student = await withNumberOnly();
  const leave = (who, code) => who.post('/api/privacy/deletion', { reason: 'noLongerNeeded', code });
  expect(await refusalOf(leave(student))).toBe('confirmation_needed');
  expect((await student.post('/api/privacy/deletion/code')).body.sentTo).toBe(student.phone);
  const code = await codeSentTo(cloud, student.phone);
  expect(await refusalOf(leave(student, otherThan(code)))).toBe('wrong_code');
  expect((await leave(student, code)).status).toBe(200);
  expect((await (await cloud.newUser()).post('/api/privacy/deletion/code')).body).toEqual({});
});

it('says once, in the reply and by mail, that a login cancelled a deletion', async () => {
  const { id, email, post } = await cloud.newUser();
  await post('/api/privacy/deletion', { reason: 'noLongerNeeded' });
  await cloud.functions.idle();
  const back = apiClient(cloud.url, (await cloud.cognito.tokens.logIn(id)).tokens.AccessToken);
  for (const expected of [true, false])
    expect((await back.put('/api/me/session')).body.cancelledDeletion).toBe(expected);
  await cloud.functions.idle();
  expect((await sentTo(cloud, email)).map(({ subject }) => subject)).toEqual([
    'Your account will not be deleted',
    'Your account will be deleted',
  ]);
});

it('tells a browser of a reset, also once its token has expired, and blames no reset for a later login', async () => {
  const student = await cloud.newUser();
  await resetPassword(student.email);
  const [displaced] = [await cloud.newUser(student), await cloud.newUser(student)];
  expect((await meOf(displaced)).error.message).not.toContain('reset');
  const told = { code: 'session_ended', message: expect.stringContaining('Your password was reset') };
  expect((await meOf(student)).error).toEqual(told);
  cloud.clock.advance(2 * HOUR);
  expect((await meOf(student)).error).toEqual(told);
});

it.each([
  ['/fuel?plan=a&b=1#top', '/fuel?plan=a&b=1#top'],
  ['https://elsewhere.example/', null],
  ['//elsewhere.example', null],
])('puts %s in a mailed link as %s', async (continueUrl, expected) => {
  const { email } = await cloud.newUser();
  await callPool(cloud, 'ForgotPassword', { Username: email, ClientMetadata: { continueUrl } });
  expect(new URL(await linkSentTo(cloud, email)).searchParams.get('continueUrl')).toBe(expected);
});

it('takes no teaching application from an account without a contact', async () => {
  const student = await logInThrough(cloud, 'Facebook', someone());
  const application = {
    subjects: 'Circuits',
    resume: { name: 'cv.pdf', size: 5 },
    lectureLink: 'https://example.com/a',
  };
  expect(await refusalOf(student.post('/api/careers/applications', application))).toBe('contact_needed');
  await set(student, 'phone');
  expect((await student.post('/api/careers/applications', application)).status).toBe(200);
});

it('says that an address cannot be changed where SES is off', async () => {
  const plain = await newCloud({ config: { mail: undefined } });
  onTestFinished(plain.stop);
  expect(await refusalOf((await plain.newUser()).post('/api/me/email/code', { email: freshEmail() }))).toBe(
    'mail_off',
  );
});
