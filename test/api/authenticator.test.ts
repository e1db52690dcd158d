import { createHmac } from 'node:crypto';
import { Secret } from 'otpauth';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { findAuthenticator, putAuthenticator } from '#functions/accounts/auth/authenticator-store';
import { transact } from '#functions/platform/table/index';
import { FUNCTIONS } from '#infra/functions';
import { DAY, HOUR, SECOND } from '#shared/time';
import { apiClient } from '#test/api';
import { academy } from '#test/cli';
import { newCloud } from '#test/cloud';
import { stored } from '#test/payments';

let cloud;
beforeAll(async () => (cloud = await newCloud()));
afterAll(() => cloud.stop());
// To the start of the limit's window, and so of a code's step.
beforeEach(() => cloud.clock.advance(HOUR - (cloud.clock.now() % HOUR)));

/** RFC 6238 itself, so that it is not the library that agrees with the library. */
function codeOf(secret, ahead = 0) {
  const step = Buffer.alloc(8);
  step.writeBigUInt64BE(BigInt(Math.floor((cloud.clock.now() + ahead) / (30 * SECOND))));
  const mac = createHmac('sha1', Secret.fromBase32(secret).bytes).update(step).digest();
  return String((mac.readUInt32BE(mac[19] & 15) & 0x7f_ff_ff_ff) % 1e6).padStart(6, '0');
}

/** As a browser does, and not past the second factor as `newUser` does. */
async function logIn({ id }) {
  cloud.clock.advance(SECOND);
  const session = apiClient(cloud.url, (await cloud.cognito.tokens.logIn(id)).tokens.AccessToken);
  await session.put('/api/me/session');
  return session;
}

const confirm = async (session, code) => (await session.post('/api/me/authenticator/code', { code })).status;
const open = async (session, setUpCode) => (await session.put('/api/me/authenticator', { setUpCode })).body;
const secretOf = async (session, setUpCode) => (await open(session, setUpCode)).setUp?.secret;
const refusalOf = async (session, path = '/api/staff/site') => (await session.get(path)).body.error?.code;

/** Someone who has just been given roles by an admin, with the code that the admin was shown. */
async function newStaff(roles) {
  const [admin, person] = [await cloud.newUser({ roles: ['admin'] }), await cloud.newUser()];
  const { body } = await admin.put(`/api/staff/people/${person.id}/roles`, { roles, reason: 'New' });
  return { ...person, admin, setUpCode: body.setUpCode };
}

it('shows on /local the codes of real staff, whose apps do not follow the moved clock', async () => {
  const person = await newStaff(['finance']);
  const session = await logIn(person);
  await open(session, person.setUpCode);
  cloud.clock.advance(HOUR / 2);
  const page = await (await fetch(`${cloud.url}/local`)).text();
  const [, code] = /^<\/td>\s*<td><code>(\d{6})/.exec(page.split(`<td>${person.email}`)[1]);
  expect(await confirm(session, code)).toBe(200);
});

it.each([
  ['admin', '/api/staff/audit'],
  ['finance', '/api/staff/audit'],
  ['author', '/api/staff/site'],
  ['support', '/api/staff/people'],
])('asks %s for a code in each session, and takes each code once', async (role, path) => {
  const person = await newStaff([role]);
  const first = await logIn(person);
  expect((await first.get('/api/me')).body).toMatchObject({ needsCode: true, roles: [role] });
  expect(await refusalOf(first, path)).toBe('code_required');

  const secret = await secretOf(first, person.setUpCode.toLowerCase().replaceAll('-', ' '));
  const code = codeOf(secret);
  expect(await secretOf(first)).toBe(secret);
  expect([await confirm(first, codeOf(secret, 120 * SECOND)), await confirm(first, code)]).toEqual([
    400, 200,
  ]);
  expect(await refusalOf(first, path)).toBeUndefined();

  const second = await logIn(person);
  expect([
    await refusalOf(second, path),
    await open(second, person.setUpCode),
    await confirm(second, code),
  ]).toEqual(['code_required', {}, 400]);
  expect(await confirm(second, codeOf(secret, 30 * SECOND))).toBe(200);
  expect(JSON.stringify(await stored(cloud, 'authenticator'))).not.toContain(secret);
});

it('takes a key that was stored in the clear, and seals it, unless its set-up was never finished', async () => {
  const { base32: secret } = new Secret();
  const outcomes = [];
  for (const lastStep of [1, undefined]) {
    const person = await cloud.newUser({ roles: ['finance'] });
    await cloud.run(() => transact([putAuthenticator(person.id, { secret, lastStep })]));
    const session = await logIn(person);
    outcomes.push(await secretOf(session), await confirm(session, codeOf(secret)));
    if (lastStep)
      outcomes.push(
        (await cloud.run(() => findAuthenticator(person.id))).secret,
        await confirm(session, codeOf(secret, 30 * SECOND)),
      );
  }
  expect(outcomes).toEqual([undefined, 200, undefined, 200, undefined, 400]);
});

it('gives the key that seals them to the one function that checks codes', () => {
  const readers = FUNCTIONS.filter(({ grants }) =>
    grants.some(({ resource }) => resource.name === 'authenticator-key'),
  );
  expect(readers.map(({ name }) => name)).toEqual(['auth']);
});

it('allows ten tries an hour', async () => {
  const person = await newStaff(['finance']);
  const session = await logIn(person);
  const secret = await secretOf(session, person.setUpCode);
  await Promise.all(Array.from({ length: 9 }, () => confirm(session, codeOf(secret, HOUR))));
  expect(await confirm(session, codeOf(secret))).toBe(429);
});

const grant = async (...args) =>
  /^Set-up code: (.*)/m.exec((await academy(['grant', ...args, '--data', cloud.dataFolder])).stdout)?.[1];

const reset = (admin, { id }) =>
  admin.put(`/api/staff/people/${id}/authenticator`, { reason: 'A lost phone' });

it.each([
  ['academy grant', (person) => grant(person.email, '--reset-authenticator')],
  [
    'another admin',
    async (person) => (await reset(await cloud.newUser({ roles: ['admin'] }), person)).body.setUpCode,
  ],
])('is reset by %s, which ends the session and gives a new set-up code', async (_, getCode) => {
  const person = await cloud.newUser();
  const session = await logIn(person);
  const secret = await secretOf(session, await grant(person.email, 'admin'));
  await confirm(session, codeOf(secret));
  expect((await reset(session, person)).status).toBe(409);
  const setUpCode = await getCode(person);

  expect(await refusalOf(session)).toBe('session_ended');
  const later = await logIn(person);
  expect(await confirm(later, codeOf(secret, 30 * SECOND))).toBe(400);
  expect([undefined, secret]).not.toContain(await secretOf(later, setUpCode));
});

it('lets nobody set one up with the password alone, or with a code that has run out', async () => {
  const person = await newStaff(['author']);
  const secret = await secretOf(await logIn(person), person.setUpCode);
  const thief = await logIn(person);
  expect(await open(thief)).toEqual({ needsSetUpCode: true });
  expect((await open(thief, 'AAAA-AAAA-AAAA-AAAA')).error.code).toBe('wrong_code');
  expect(await confirm(thief, codeOf(secret))).toBe(400);

  cloud.clock.advance(3 * DAY);
  expect((await open(await logIn(person), person.setUpCode)).error.code).toBe('wrong_code');
});
