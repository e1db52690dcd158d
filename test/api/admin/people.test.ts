import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { findPoolUser } from '#functions/accounts/auth/index';
import { DAY } from '#shared/time';
import { apiClient } from '#test/api';
import { giveCoins, importTestCourse, sit } from '#test/attempts';
import { freshEmail, newCloud } from '#test/cloud';

let cloud, admin;
beforeAll(async () => {
  cloud = await newCloud();
  admin = await cloud.newUser({ roles: ['admin'] });
});
afterAll(() => cloud.stop());

const change = (who, { id }, what, input) =>
  who.put(`/api/staff/people/${id}/${what}`, { reason: 'A test', ...input });
const find = async (input) =>
  (await admin.get(`/api/staff/people?${new URLSearchParams(input).toString()}`)).body.items.map(
    ({ id }) => id,
  );
const auditOf = async ({ id }) =>
  (await admin.get('/api/staff/audit')).body.items.filter(({ subject }) => subject === id);

async function logInAgain({ id }) {
  const { tokens } = await cloud.cognito.tokens.logIn(id);
  return apiClient(cloud.url, tokens.AccessToken).put('/api/me/session');
}

it('finds a student by the start of their present name, their e-mail, their number or their id', async () => {
  const student = await cloud.newUser({ name: 'Old Name' });
  await student.put('/api/me/name', { name: 'Zoë Fernandes' });
  await change(admin, student, 'phone', { phone: '+91 90000 12345' });

  for (const q of ['zoe f', student.email.toUpperCase(), '90000 12345', '+919000012345', student.id])
    expect(await find({ q }), q).toEqual([student.id]);
  expect(await find({ q: 'Old' })).toEqual([]);
  expect(await find({ only: 'staff' })).toEqual([admin.id]);
});

it('gives Fuel and coins once, however often the gift is sent, and says why in the audit log', async () => {
  const student = await cloud.newUser({ fuelDays: 3 });
  const before = (await student.get('/api/me')).body.fuel;
  const [fuel, coins] = [
    { giftId: randomUUID(), plan: 'radium', days: 10 },
    { giftId: randomUUID(), coins: 40 },
  ];
  await Promise.all(
    [1, 2].flatMap(() => [change(admin, student, 'fuel', fuel), change(admin, student, 'coins', coins)]),
  );
  const changed = [
    await change(admin, student, 'fuel', { ...fuel, days: 1 }),
    await change(admin, student, 'coins', { ...coins, coins: 4 }),
  ];
  expect(changed.map(({ status, body }) => [status, body.error.message])).toEqual([
    [409, 'An earlier try went through and gave 10 days. Nothing more has been given.'],
    [409, 'An earlier try went through and gave 40 coins. Nothing more has been given.'],
  ]);

  expect((await student.get('/api/me')).body).toMatchObject({
    coins: 40,
    fuel: { plan: 'uranium', expiresAt: before.expiresAt + 10 * DAY },
  });
  expect((await auditOf(student)).map(({ reason }) => reason).toSorted()).toEqual([
    '10 days: A test',
    '40 coins: A test',
  ]);
});

it('suspends at once, refuses a new login, and reinstates', async () => {
  const student = await cloud.newUser();
  await change(admin, student, 'suspension', { suspended: true });
  expect((await student.get('/api/me')).status).toBe(401);
  expect((await logInAgain(student)).body.error.code).toBe('suspended');

  await change(admin, student, 'suspension', { suspended: false });
  expect((await logInAgain(student)).status).toBe(200);
});

it("replaces a lost e-mail, frees the old one, ends the login, and refuses another account's", async () => {
  const [student, email] = [await cloud.newUser(), freshEmail()];
  const ownerOf = async (Username) =>
    (await cloud.run(() => findPoolUser({ UserPoolId: cloud.address.settings.USER_POOL_ID, Username })))?.id;
  expect((await change(admin, student, 'email', { email: admin.email })).body.error.code).toBe(
    'contact_taken',
  );

  await change(admin, student, 'email', { email });
  expect([await ownerOf(email), await ownerOf(student.email)]).toEqual([student.id, undefined]);
  expect((await student.get('/api/me')).status).toBe(401);
  expect((await admin.get(`/api/staff/people/${student.id}`)).body.email).toBe(email);
  expect(JSON.stringify(await auditOf(student))).not.toContain('@');
});

describe('the last admin', () => {
  it('cannot withdraw, suspend or delete themselves', async () => {
    const replies = [
      await change(admin, admin, 'roles', { roles: [] }),
      await change(admin, admin, 'suspension', { suspended: true }),
      await admin.post('/api/privacy/deletion', { reason: 'noLongerNeeded' }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([409, 409, 409]);
  });

  it('remains when two remove each other at once', async () => {
    const pair = [await cloud.newUser({ roles: ['admin'] }), await cloud.newUser({ roles: ['admin'] })];
    await Promise.all([
      change(pair[0], pair[1], 'roles', { roles: [] }),
      change(pair[1], pair[0], 'suspension', { suspended: true }),
    ]);

    const replies = await Promise.all(pair.map((each) => each.get('/api/staff/people')));
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
  });
});

it("corrects a certificate's name under the same link, and locks the new one", async () => {
  const [student, course] = [await cloud.newUser(), await importTestCourse(cloud)];
  await giveCoins(cloud, student.id, 500);
  const { certificationId } = (await student.post('/api/certifications', { courseId: course.id })).body;
  await sit(cloud, student, { certificationId, name: 'Asha Roa' }, Infinity);
  const [{ publicId }] = (await admin.get(`/api/staff/people/${student.id}`)).body.certificates;
  const correct = (name) =>
    admin.put(`/api/staff/certificates/${publicId}/holder`, { name, reason: 'A typo' });

  expect((await correct('<b>Asha</b>')).status).toBe(400);
  await correct('Asha  Rao');
  expect((await cloud.visitor.get(`/api/public/certificates/${publicId}`)).body.holder).toBe('Asha Rao');
  expect((await student.get(`/api/certifications/courses/${course.id}`)).body.lockedName).toBe('Asha Rao');
});
