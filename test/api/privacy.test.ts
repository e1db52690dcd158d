import { randomUUID } from 'node:crypto';
import { ListObjectsV2Command } from '@aws-sdk/client-s3';
import { ScanCommand } from '@aws-sdk/lib-dynamodb';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { beginErasure } from '#functions/accounts/account/index';
import { readFile, s3 } from '#functions/platform/files';
import { documentClient } from '#functions/platform/table/client';
import { put, transact } from '#functions/platform/table/index';
import { enqueue } from '#functions/platform/tasks/store';
import { ROSTER_JOIN_DELAY } from '#shared/teaching/roster/rules';
import { DAY } from '#shared/time';
import { apiClient } from '#test/api';
import { giveCoins, importTestCourse, sit } from '#test/attempts';
import { freshEmail, newCloud } from '#test/cloud';
import { codeSentTo, freshPhone } from '#test/inbox';
import { buy, newBuyer, newCoupon, order, pay } from '#test/payments';
import { callPool } from '#test/pool';
import { logInThrough } from '#test/providers';

let cloud, course;
beforeAll(async () => {
  cloud = await newCloud();
  course = await importTestCourse(cloud);
});
afterAll(() => cloud.stop());

const leave = (user, body = { reason: 'noLongerNeeded' }) => user.post('/api/privacy/deletion', body);

async function after(days) {
  await cloud.functions.idle();
  cloud.clock.advance(days * DAY);
  await cloud.settle();
}

/** A token from Cognito that has not claimed the session yet. */
const tokenFor = async ({ id }) =>
  apiClient(cloud.url, (await cloud.cognito.tokens.logIn(id)).tokens.AccessToken);

async function itemsWith(pattern) {
  const scan = await cloud.run(() =>
    documentClient().send(new ScanCommand({ TableName: cloud.address.settings.TABLE_NAME })),
  );
  expect(scan.LastEvaluatedKey).toBeUndefined();
  return scan.Items.filter((item) => pattern.test(JSON.stringify(item)));
}

const filesWith = (pattern) =>
  cloud.run(async () => {
    const { Contents } = await s3().send(
      new ListObjectsV2Command({ Bucket: cloud.address.settings.FILES_BUCKET }),
    );
    const found = [];
    for (const { Key } of Contents)
      if (pattern.test(`${Key} ${(await readFile(Key)).toString()}`)) found.push(Key);
    return found;
  });

async function busyStudent(name, number) {
  const user = await newBuyer(cloud, { name, number }, { name });
  const jpeg = await sharp({ create: { width: 9, height: 9, channels: 3, background: 'red' } })
    .jpeg()
    .toBuffer();
  await user.put('/api/me/picture', { jpeg: jpeg.toString('base64') });
  const phone = `+91${number}`;
  await user.post('/api/me/phone/code', { phone });
  await user.post('/api/me/phone', { code: await codeSentTo(cloud, phone) });
  await user.post('/api/support/messages', {
    id: randomUUID(),
    text: `I am ${name}, on ${number}`,
    jpeg: jpeg.toString('base64'),
  });
  const paid = await buy(cloud, user, 'coins100');
  await buy(cloud, user, 'coins100', { couponCode: await newCoupon(cloud, { percent: 100 }) });
  await pay(cloud, await order(user, 'uranium'), { outcome: 'failed' });
  await giveCoins(cloud, user.id, 100);
  await sit(cloud, user, { quizId: course.quizId, level: 1 }, 2);
  const bought = (await user.post('/api/certifications', { courseId: course.id })).body;
  const { certificate } = await sit(cloud, user, { ...bought, name }, 10);
  await cloud.functions.idle();
  return { ...user, paid, certificate };
}

it('leaves a name, e-mail and number only in invoices and the payment records behind them', async () => {
  const user = await busyStudent('Zoravar Quill', '9123456780');
  const other = await busyStudent('Stays Here', '9123456781');
  cloud.clock.advance(ROSTER_JOIN_DELAY);
  await cloud.settle();
  const traces = new RegExp(`Zoravar|9123456780|${user.email}`, 'i');
  const typesOf = async (pattern) => new Set((await itemsWith(pattern)).map(({ type }) => type));
  expect([...(await typesOf(traces))]).toEqual(
    expect.arrayContaining(['profile', 'address', 'boardRow', 'certification', 'order', 'member']),
  );
  expect(await filesWith(new RegExp(`^avatar/${user.id}`))).toHaveLength(1);
  expect(await filesWith(new RegExp(`^media/support/${user.id}`))).toHaveLength(1);
  expect(await cloud.cognito.pool.find('+919123456780')).toMatchObject({ id: user.id });
  const othersBefore = await typesOf(/Stays Here/);

  await leave(user, { reason: 'other', feedback: 'Zoravar is moving on' });
  await after(29);
  expect(await typesOf(traces)).toContain('profile');
  await after(1.1);

  const left = await itemsWith(traces);
  const { id: orderId, gatewayOrderId } = left.find(({ type }) => type === 'order');
  const [invoice] = left.filter(({ type }) => type === 'invoice');
  expect(invoice.orderId).toBe(orderId);
  expect(left.filter((item) => item !== invoice && item.gatewayOrderId !== gatewayOrderId)).toEqual([]);
  expect(
    (await filesWith(new RegExp(`${traces.source}|${user.id}`, 'i'))).filter(
      (key) => !key.startsWith('invoices/'),
    ),
  ).toEqual([]);
  expect(await cloud.cognito.pool.find(user.email)).toBeUndefined();
  expect(await typesOf(new RegExp(user.certificate.publicId))).toEqual(new Set());
  expect(await typesOf(/Former student/)).toEqual(new Set(['boardRow', 'order']));
  expect(await typesOf(/Stays Here/)).toEqual(othersBefore);
  // Their picture, their support image, and their invoice as data.
  expect(await filesWith(new RegExp(other.id))).toHaveLength(3);

  await after(1.1);
  expect(await itemsWith(new RegExp(`USER#${user.id}`))).toEqual([]);
});

async function signUpByPhone({ name, phone }) {
  await cloud.visitor.post('/api/auth/sms-permit', { phone });
  const UserAttributes = [{ Name: 'name', Value: name }];
  await callPool(cloud, 'SignUp', { Username: phone, Password: 'throwaway', UserAttributes });
  await callPool(cloud, 'ConfirmSignUp', {
    Username: phone,
    ConfirmationCode: await codeSentTo(cloud, phone),
  });
  const student = await tokenFor(await cloud.cognito.pool.find(phone));
  await student.put('/api/me/session');
  return student;
}

it.each([
  ['a number alone', signUpByPhone],
  ['Google', (person) => logInThrough(cloud, 'Google', person)],
  ['Facebook', (person) => logInThrough(cloud, 'Facebook', person)],
])('erases an account made with %s, whose owner can then start afresh', async (_, signUp) => {
  const person = { name: `Leaver ${randomUUID().slice(0, 8)}`, email: freshEmail(), phone: freshPhone() };
  const traces = new RegExp(`${person.name}|${person.email}|${person.phone.slice(3)}`, 'i');
  const student = await signUp(person);
  const { id } = (await student.get('/api/me')).body;
  await giveCoins(cloud, id, 100);
  await student.post('/api/support/messages', { id: randomUUID(), text: `I am ${person.name}` });
  await sit(cloud, { id, ...student }, { quizId: course.quizId, level: 1 }, 2);
  expect(await itemsWith(traces)).not.toEqual([]);

  const { sentTo: phone } = (await student.post('/api/privacy/deletion/code')).body;
  await leave(student, { reason: 'noLongerNeeded', code: phone && (await codeSentTo(cloud, phone)) });
  await after(30.1);
  expect(await itemsWith(traces)).toEqual([]);
  expect(await cloud.cognito.pool.find(id)).toBeUndefined();

  const again = await signUp(person);
  const me = (await again.get('/api/me')).body;
  expect(me).toMatchObject({ name: person.name, coins: 0 });
  expect(me.id).not.toBe(id);
  // The old account's second sweep must not touch the new one.
  await after(1.1);
  expect((await (await tokenFor(me)).put('/api/me/session')).body.name).toBe(person.name);
  expect(await itemsWith(new RegExp(`USER#${id}`))).toEqual([]);
});

it('ends the login at once, and a new login keeps the account', async () => {
  const user = await cloud.newUser();
  expect((await leave(user, { reason: 'other', feedback: ' ' })).status).toBe(400);
  await leave(user, { reason: 'other', feedback: 'Too hard' });
  expect((await user.get('/api/me')).body.error.code).toBe('session_ended');
  expect((await user.put('/api/me/session')).body.error.code).toBe('session_ended');
  const staff = await cloud.newUser({ roles: ['support'] });
  expect((await staff.get('/api/staff/deletions')).body.items).toMatchObject([
    { userId: user.id, feedback: 'Too hard' },
  ]);

  await after(20);
  const back = await tokenFor(user);
  expect((await back.put('/api/me/session')).status).toBe(200);
  // A second request has 30 days of its own.
  await leave(back);
  await after(11);
  expect((await (await tokenFor(user)).put('/api/me/session')).body.email).toBe(user.email);
  await after(31);
  expect(await cloud.cognito.pool.find(user.email)).toBeDefined();
});

it('refuses a login once erasure has begun, and can erase twice', async () => {
  const user = await cloud.newUser();
  const { eraseAt } = (await leave(user)).body;
  await cloud.functions.idle();
  cloud.clock.advance(30 * DAY + 1000);
  const late = await tokenFor(user);
  await cloud.run(() => transact([beginErasure(user.id, eraseAt)]));
  expect((await late.put('/api/me/session')).body.error.code).toBe('session_ended');

  await cloud.settle();
  await cloud.run(() => transact([enqueue('eraseAccount', { userId: user.id, eraseAt })]));
  await cloud.settle();
  expect((await late.put('/api/me/session')).body.error.code).toBe('session_ended');
  expect(await itemsWith(new RegExp(`USER#${user.id}`))).toMatchObject([{ type: 'deletion', erasing: true }]);
  expect(await itemsWith(/"kind":"eraseAccount"/)).toEqual([]);
});

it("exports a student's own records and files, page by page, without a test's draw", async () => {
  const user = await busyStudent('Export Me', '9123456782');
  const { records } = (await user.get('/api/privacy/export')).body;
  expect(records).toMatchObject({
    profile: [{ name: 'Export Me', email: user.email }],
    address: [{ address: { number: '9123456782' } }],
    certification: [{ publicId: user.certificate.publicId }],
  });
  expect([records.order.length, records.attempt.length]).toEqual([3, 2]);
  expect(JSON.stringify(records)).not.toMatch(/"draw"|"bank"|sessionId|Stays Here/);
  expect((await fetch(records.file[0].url)).headers.get('content-type')).toBe('image/jpeg');

  const viewing = (n) => put({ pk: `USER#${user.id}`, sk: `VIEWING#${n}`, type: 'viewing', openedAt: n });
  for (let from = 0; from < 500; from += 100)
    await cloud.run(() => transact(Array.from({ length: 100 }, (_, n) => viewing(from + n))));
  const first = (await user.get('/api/privacy/export')).body;
  const second = (await user.get(`/api/privacy/export?cursor=${first.cursor}`)).body;
  expect(first.records.viewing.length + second.records.viewing.length).toBe(500);
});
