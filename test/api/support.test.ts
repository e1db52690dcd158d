import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { MAX_IMAGE, MAX_MESSAGE_LENGTH } from '#shared/community/support/rules';
import { MINUTE } from '#shared/time';
import { cookiesFrom } from '#test/api';
import { newCloud } from '#test/cloud';
import { buy, newBuyer, order, pay, stored } from '#test/payments';

const MESSAGES = '/api/support/messages';
const THREADS = '/api/staff/support/threads';

let cloud, staff;
beforeAll(async () => {
  cloud = await newCloud();
  staff = await cloud.newUser({ roles: ['support'] });
});
afterAll(() => cloud.stop());

const say = (student, text, more = {}) => student.post(MESSAGES, { id: randomUUID(), text, ...more });
const answer = ({ id }, text) => staff.post(`${THREADS}/${id}/messages`, { id: randomUUID(), text });
const setStatus = ({ id }, status, readUpTo) => staff.put(`${THREADS}/${id}/status`, { status, readUpTo });
const messagesOf = async (student) => (await student.get(MESSAGES)).body.items;
const threadOf = async ({ id }) => (await staff.get(`${THREADS}/${id}`)).body;

async function inbox(status, students) {
  const { items } = (await staff.get(`${THREADS}?status=${status}`)).body;
  return items.flatMap(({ userId }) => students.filter(({ id }) => id === userId));
}

const picture = (width, format = 'jpeg') =>
  sharp({ create: { width, height: 20, channels: 3, background: 'teal' } })
    .toFormat(format)
    .toBuffer();

describe('a conversation', () => {
  it('is kept as typed, for its student alone, and a reply is audited and notified', async () => {
    const [student, other] = [await cloud.newUser(), await cloud.newUser()];
    await say(student, ' <b>मदद</b>\nplease ');
    await answer(student, 'Of course');

    expect(await messagesOf(student)).toEqual([
      { number: 2, from: 'staff', text: 'Of course', sentAt: expect.any(Number) },
      { number: 1, from: 'student', text: '<b>मदद</b>\nplease', sentAt: expect.any(Number) },
    ]);
    expect(await messagesOf(other)).toEqual([]);
    expect((await student.get('/api/notifications')).body.notifications).toMatchObject([
      { kind: 'support', body: 'Of course', path: '/support' },
    ]);
    expect(await stored(cloud, 'audit', { subject: student.id })).toMatchObject([
      { action: 'support.reply', actor: staff.id },
    ]);
    expect((await answer(other, 'Unasked')).status).toBe(404);
  });

  it('numbers messages sent at once, and adds a repeated one once', async () => {
    const student = await cloud.newUser();
    const id = randomUUID();
    await Promise.all([say(student, 'a', { id }), say(student, 'a', { id }), say(student, 'b')]);
    expect((await messagesOf(student)).map(({ number }) => number)).toEqual([2, 1]);
  });

  it('refuses what is empty, too long or profane, and keeps none of it', async () => {
    const student = await cloud.newUser();
    expect((await say(student, '  ')).status).toBe(400);
    expect((await say(student, 'a'.repeat(MAX_MESSAGE_LENGTH + 1))).status).toBe(400);
    expect((await say(student, 'this is shit')).body.error).toEqual({
      code: 'impolite',
      message: expect.stringContaining('"shit"'),
      messageId: expect.stringContaining('"{word}"'),
      params: { word: 'shit' },
    });
    expect(await messagesOf(student)).toEqual([]);
  });

  it('stops a flood, and pages what came before it', async () => {
    const student = await cloud.newUser();
    // To the start of a window, so that the flood falls within one.
    cloud.clock.advance(10 * MINUTE - (cloud.clock.now() % (10 * MINUTE)));
    for (let count = 1; count <= 30; count++) await say(student, `Question ${count}`);
    expect((await say(student, 'One more')).status).toBe(429);
    await answer(student, 'Patience');

    const first = (await student.get(MESSAGES)).body;
    const second = (await student.get(`${MESSAGES}?cursor=${first.cursor}`)).body;
    expect(first.items).toHaveLength(30);
    expect(second.items).toMatchObject([{ text: 'Question 1' }]);
    expect((await (await cloud.newUser()).get(`${MESSAGES}?cursor=${first.cursor}`)).status).toBe(400);
  });

  it('is live in both directions', async () => {
    async function listen({ token }) {
      const socket = new WebSocket(`${cloud.webConfig.realtimeUrl}?token=${token}`);
      const topics = [];
      socket.on('message', (data) => topics.push(JSON.parse(data).topic));
      onTestFinished(() => socket.close());
      await once(socket, 'open');
      return topics;
    }
    const student = await cloud.newUser();
    await cloud.settle();
    const toStaff = await listen(staff);
    await staff.get(THREADS);
    await say(student, 'Hello');
    await cloud.settle();
    await expect.poll(() => toStaff).toContain('support');

    const toStudent = await listen(student);
    await answer(student, 'Hello');
    await expect.poll(() => toStudent).toContain('support');
  });
});

describe('an image', () => {
  it('opens for its student and for support, and for nobody else', async () => {
    const [student, other] = [await cloud.newUser(), await cloud.newUser()];
    const jpeg = (await picture(40)).toString('base64');
    for (const sender of [student, other]) await say(sender, '', { jpeg });
    const [{ image }] = await messagesOf(student);
    const open = async (reply) =>
      (await fetch(cloud.url + image.path, { headers: { cookie: cookiesFrom(reply) } })).status;

    expect(image).toMatchObject({ width: 40, height: 20 });
    expect(await open(await student.get(MESSAGES))).toBe(200);
    expect(await open(await staff.get(`${THREADS}/${student.id}/messages`))).toBe(200);
    expect(await open(await other.get(MESSAGES))).toBe(403);
    expect(await open(await cloud.visitor.get(MESSAGES))).toBe(403);
  });

  it('is a JPEG within the limits, which leave room for the longest caption', async () => {
    const student = await cloud.newUser();
    const send = async (bytes) =>
      (await say(student, 'अ'.repeat(MAX_MESSAGE_LENGTH), { jpeg: bytes.toString('base64') })).status;
    const small = await picture(40);

    expect(await send(await picture(40, 'png'))).toBe(400);
    expect(await send(Buffer.from('<svg/>'))).toBe(400);
    expect(await send(await picture(1601))).toBe(413);
    expect(await send(Buffer.concat([small], MAX_IMAGE.bytes + 1))).toBe(413);
    expect(await send(Buffer.concat([small], MAX_IMAGE.bytes))).toBe(200);
  });
});

describe('the inbox', () => {
  it('puts the longest wait first, counted from the first message without a reply', async () => {
    const students = [await cloud.newUser(), await cloud.newUser(), await cloud.newUser()];
    const [answered, early, late] = students;
    for (const student of students) await say(student, 'Hello');
    await say(early, 'Anyone?');
    await answer(answered, 'Hello');

    expect(await inbox('open', students)).toEqual([early, late, answered]);
    expect((await threadOf(early)).waitingSince).toBe((await messagesOf(early))[1].sentAt);
    expect(await threadOf(answered)).not.toHaveProperty('waitingSince');
  });

  it('closes only what has been read, until the student writes again', async () => {
    const student = await cloud.newUser();
    await say(student, 'One');
    await say(student, 'Two');
    expect((await setStatus(student, 'closed', 1)).body.error.code).toBe('unread_messages');
    await setStatus(student, 'closed', 2);
    expect(await inbox('open', [student])).toEqual([]);
    expect(await inbox('closed', [student])).toEqual([student]);
    expect(await stored(cloud, 'audit', { subject: student.id })).toMatchObject([
      { action: 'support.close' },
    ]);

    await say(student, 'Three');
    expect(await inbox('open', [student])).toEqual([student]);
  });

  it("shows a student's Fuel and orders, failed ones too, and no address", async () => {
    const student = await newBuyer(cloud);
    await buy(cloud, student, 'uranium');
    await pay(cloud, await order(student, 'coins100'), { outcome: 'failed' });

    const { body } = await staff.get(`/api/staff/students/${student.id}/purchases`);
    expect(body.fuel.plan).toBe('uranium');
    expect(body.orders.map(({ status }) => status)).toEqual(['failed', 'paid']);
    expect(body.orders[0]).not.toHaveProperty('buyer');
  });
});
