import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { addComment, newCommentId } from '#functions/community/comments/store';
import { queryAll, transact } from '#functions/platform/table/index';
import { DAY, HOUR } from '#shared/time';
import { newCloud } from '#test/cloud';
import { publishSample } from '#test/courses';

let cloud, lectureId, list, asha, ravi;
beforeAll(async () => (cloud = await newCloud()));
afterAll(() => cloud.stop());

beforeEach(async () => {
  // To the start of a window, so that none ends in the middle of a test.
  cloud.clock.advance(HOUR - (cloud.clock.now() % HOUR));
  lectureId = `${(await publishSample(cloud)).id}_1_1`;
  list = `/api/comments/${lectureId}`;
  [asha, ravi] = [await cloud.newUser({ name: 'Asha', fuelDays: 1 }), await cloud.newUser({ name: 'Ravi' })];
});

const say = async (who, text, replyTo) => (await who.post(list, { text, replyTo })).body.id;
const read = async (path = '', who = cloud.visitor) => (await who.get(list + path)).body;
const stored = () => cloud.run(() => queryAll({ pk: `COMMENTS#${lectureId}`, consistent: true }));

it('shows five at a time, newest first, to visitors too', async () => {
  for (const text of '1234567') await say(asha, text);
  const first = await read();
  const second = await read(`?cursor=${first.cursor}`);

  expect([...first.items, ...second.items].map(({ text }) => text).join('')).toBe('7654321');
  expect([first.items.length, second.cursor]).toEqual([5, undefined]);
  expect(JSON.stringify(first.items)).not.toContain(asha.id);
});

it("shows the author's present name, and a badge only while their Fuel runs", async () => {
  await say(asha, 'Hello');
  await asha.put('/api/fuel/badge', { badge: 7 });
  await asha.put('/api/me/name', { name: 'Asha Rao' });
  expect((await read('', asha)).items).toMatchObject([
    { author: { name: 'Asha Rao', badge: 7 }, isMine: true },
  ]);

  cloud.clock.advance(2 * DAY);
  expect((await read()).items[0].author).toEqual({ name: 'Asha Rao' });
});

it('tells whoever is answered, unless it is themselves or they have turned that off', async () => {
  const thread = await say(asha, 'Why?');
  await say(asha, 'Never mind', await say(ravi, 'Because', thread));
  await say(asha, 'To myself', thread);
  const noticesOf = async (who) => (await who.get('/api/notifications')).body.notifications;

  expect((await read(`/${thread}/replies`)).items.map(({ replyTo }) => replyTo)).toEqual([
    'Asha',
    'Ravi',
    'Asha',
  ]);
  for (const who of [asha, ravi])
    expect(await noticesOf(who)).toMatchObject([
      { kind: 'reply', path: expect.stringContaining(`?comment=${thread}_`) },
    ]);
  await ravi.put('/api/notifications/muted', { muted: true });
  expect(await noticesOf(ravi)).toEqual([]);
});

it.each([' \n ', 'x'.repeat(2001)])('refuses a blank or a long comment', async (text) => {
  expect((await asha.post(list, { text })).body.error.code).toBe('invalid_input');
});

it('takes 15 in ten minutes, and a repeated draft only once', async () => {
  const draft = { text: 'Once', draftId: randomUUID() };
  const repeats = await Promise.all([1, 2, 3].map(() => ravi.post(list, draft)));
  const burst = await Promise.all(Array.from({ length: 16 }, () => ravi.post(list, { text: 'More' })));

  expect(new Set(repeats.map(({ body }) => body.id)).size).toBe(1);
  expect(burst.filter(({ status }) => status === 429)).toHaveLength(2);
  expect(await stored()).toHaveLength(15);
});

describe('deleting', () => {
  it('keeps the count right while replies come and go at once, each deleted twice', async () => {
    const thread = await say(asha, 'Why?');
    const early = await Promise.all(Array.from({ length: 6 }, () => say(ravi, 'Early', thread)));
    await Promise.all([
      ...[...early, ...early].map((id) => ravi.delete(`${list}/${id}`)),
      ...Array.from({ length: 9 }, () => say(asha, 'Late', thread)),
    ]);

    expect([(await read(`/${thread}`)).replyCount, (await read(`/${thread}/replies`)).items.length]).toEqual([
      9, 9,
    ]);
  });

  it('is for the author alone, and takes a thread of 500 replies with it', async () => {
    const thread = await say(asha, 'Why?');
    await cloud.run(async () => {
      const reply = () =>
        addComment({
          lectureId,
          id: newCommentId(thread),
          text: 'Me too',
          createdAt: 1,
          authorId: ravi.id,
        })[0];
      for (let batch = 0; batch < 5; batch++) await transact(Array.from({ length: 100 }, reply));
    });
    expect((await ravi.delete(`${list}/${thread}`)).status).toBe(403);
    expect(await stored()).toHaveLength(501);

    await asha.delete(`${list}/${thread}`);
    expect((await read(`/${thread}/replies`)).error.code).toBe('not_found');
    expect((await ravi.post(list, { text: 'Late', replyTo: thread })).status).toBe(404);
    await cloud.functions.idle();
    expect(await stored()).toEqual([]);
  });
});

it('queues a reported comment for an admin, who keeps or removes it', async () => {
  const admin = await cloud.newUser({ roles: ['admin'] });
  const [kept, removed] = [await say(ravi, 'Fine'), await say(ravi, 'Buy now')];
  for (const id of [kept, removed, removed]) await asha.put(`${list}/${id}/report`, { reason: 'spam' });
  const queue = async () => (await admin.get('/api/staff/comments')).body.items;
  expect(await queue()).toMatchObject([
    { id: kept },
    { id: removed, reports: 1, reasons: ['spam'], authorId: ravi.id },
  ]);

  await admin.put(`/api/staff/comments/${lectureId}/${kept}`, { verdict: 'keep' });
  await admin.put(`/api/staff/comments/${lectureId}/${removed}`, { verdict: 'remove' });
  expect([await queue(), (await read()).items.map(({ id }) => id)]).toEqual([[], [kept]]);
});

it("keeps an erased student's comment without its author", async () => {
  await say(asha, 'Thanks', await say(ravi, 'A tip'));
  await ravi.post('/api/privacy/deletion', { reason: 'noLongerNeeded' });
  cloud.clock.advance(31 * DAY);
  await cloud.settle();

  const [comment] = (await read()).items;
  expect(comment).toMatchObject({ text: 'A tip', author: { name: 'Former student' } });
  expect((await read(`/${comment.id}/replies`)).items[0].replyTo).toBe('Former student');
  expect((await stored())[0].authorId).toBeUndefined();
});

it('lets its author, and nobody else, edit a comment, which is then marked', async () => {
  const id = await say(asha, 'Frist');
  await asha.put(`${list}/${id}`, { text: 'Frist' });
  expect((await read(`/${id}`)).editedAt).toBeUndefined();

  expect((await ravi.put(`${list}/${id}`, { text: 'Mine now' })).status).toBe(403);
  await asha.put(`${list}/${id}`, { text: 'First' });

  expect(await read(`/${id}`)).toMatchObject({ text: 'First', editedAt: expect.any(Number) });
});
