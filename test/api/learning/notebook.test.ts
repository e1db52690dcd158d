import { randomUUID } from 'node:crypto';
import pMap from 'p-map';
import { beforeAll, expect, it } from 'vitest';
import { putNote } from '#functions/learning/notebook/store';
import { transact } from '#functions/platform/table/index';
import { MAX_NOTE_LENGTH, MAX_NOTES_PER_LECTURE } from '#shared/learning/limits';
import { sharedCloud } from '#test/cloud';
import { publishSample } from '#test/courses';

let cloud, course;
beforeAll(async () => {
  cloud = await sharedCloud();
  course = await publishSample(cloud);
});

const pathOf = (item, id) => `/api/notebook/lectures/${course.id}_${item}${id ? `/${id}` : ''}`;
const notesOn = async (user, item) => (await user.get(pathOf(item))).body.notes;

it('keeps a note for its author alone, once however often it is sent', async () => {
  const [user, other, id] = [await cloud.newUser(), await cloud.newUser(), randomUUID()];
  await user.put(pathOf('2_1', id), { seconds: 12.9, text: 'A first try' });
  await user.put(pathOf('2_1', id), { seconds: 12.9, text: ' <b>नमस्ते</b> ' });
  await user.put(pathOf('2_12', randomUUID()), { seconds: 0, text: 'Elsewhere' });
  await other.delete(pathOf('2_1', id));
  expect(await notesOn(other, '2_1')).toEqual([]);
  expect(await notesOn(user, '2_1')).toEqual([
    { id, lectureId: `${course.id}_2_1`, seconds: 12, text: '<b>नमस्ते</b>' },
  ]);

  await user.delete(pathOf('2_1', id));
  expect((await user.delete(pathOf('2_1', id))).status).toBe(200);
  expect(await notesOn(user, '2_1')).toEqual([]);
});

it.each([
  ['an empty note', '1_1', { text: ' ' }, 400],
  ['a long note', '1_1', { text: 'x'.repeat(MAX_NOTE_LENGTH + 1) }, 400],
  ['a moment before the start', '1_1', { seconds: -1 }, 400],
  ['a note on what is no lecture', '1_n', {}, 404],
  ['a note on nothing', '9_9', {}, 404],
])('refuses %s', async (_, item, change, status) => {
  const user = await cloud.newUser();
  expect((await user.put(pathOf(item, randomUUID()), { seconds: 1, text: 'x', ...change })).status).toBe(
    status,
  );
});

it("lets a full lecture's notes be edited but not added to, and pages a course's", async () => {
  const user = await cloud.newUser();
  const ids = Array.from({ length: MAX_NOTES_PER_LECTURE }, () => randomUUID());
  const note = { seconds: 1, text: 'x' };
  await cloud.run(() =>
    pMap(ids, (id) => transact([putNote(user.id, { ...note, id, lectureId: `${course.id}_1_1` })]), {
      concurrency: 5,
    }),
  );
  expect((await user.put(pathOf('1_1', randomUUID()), note)).body.error.code).toBe('too_many_notes');
  expect((await user.put(pathOf('1_1', ids[0]), note)).status).toBe(200);
  await user.put(pathOf('1_2', randomUUID()), note);

  const first = (await user.get(`/api/notebook/courses/${course.id}`)).body;
  const second = (await user.get(`/api/notebook/courses/${course.id}?cursor=${first.cursor}`)).body;
  expect(new Set([...first.items, ...second.items].map(({ id }) => id)).size).toBe(ids.length + 1);
});

it("lists all of a student's notes in pages, and finds them by their words or their lecture's name", async () => {
  const [user, other] = [await cloud.newUser(), await cloud.newUser()];
  const write = (item, text) =>
    cloud.run(() =>
      transact([putNote(user.id, { id: randomUUID(), lectureId: `${course.id}_${item}`, seconds: 1, text })]),
    );
  await pMap(Array.from({ length: 50 }), (_, number) => write('1_1', `Filler ${number}`), { concurrency: 8 });
  await write('2_12', "Ohm's LAW, ओम का नियम");
  await write('9_9', 'A law that outlived its lecture');
  const list = async (query, reader = user) =>
    (await reader.get(`/api/notebook/notes?${new URLSearchParams(query)}`)).body;
  const found = async (q) => (await list({ q })).items.map(({ text }) => text.slice(0, 5));

  const first = await list({});
  expect(first.items).toHaveLength(50);
  const { items, cursor } = await list({ cursor: first.cursor });
  expect([items.map(({ lecture }) => lecture?.name), cursor]).toEqual([
    [`The lecture ${course.id}_2_12`, undefined],
    undefined,
  ]);
  expect(await found('law')).toEqual(["Ohm's", 'A law']);
  expect(await found(' नियम  ohm ')).toEqual(["Ohm's"]);
  expect(await found('law _2_12')).toEqual(["Ohm's"]);
  expect(await found('.*')).toEqual([]);
  expect(await list({}, other)).toEqual({ items: [] });
  expect((await list({ cursor: first.cursor }, other)).error.code).toBe('invalid_input');
});
