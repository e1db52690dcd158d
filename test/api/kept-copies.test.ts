import { afterAll, beforeAll, expect, it } from 'vitest';
import { findCourse, putStream } from '#functions/content/catalog/index';
import { put, transact } from '#functions/platform/table/index';
import { MINUTE } from '#shared/time';
import { importTestCourse } from '#test/attempts';
import { newCloud } from '#test/cloud';
import { publishSample, republish } from '#test/courses';
import { newAuthor } from '#test/studio';

let cloud, student, author;
beforeAll(async () => {
  cloud = await newCloud();
  [student, author] = [await cloud.newUser(), await newAuthor(cloud)];
});
afterAll(() => cloud.stop());

const textAt = async (path) => JSON.stringify((await student.get(path)).body);

/** A course that the student has begun, and the pages that name it. */
async function begunCourse() {
  const { id } = await importTestCourse(cloud);
  await student.post(`/api/learning/items/${id}_1_1/open`);
  await student.put(`/api/learning/bookmarks/${id}_1_1`);
  await cloud.functions.idle();
  const course = await cloud.run(() => findCourse(id));
  const paths = [
    ...['catalog', 'catalog/latest', 'materials', 'certifications', `courses/${id}`].map(
      (path) => `public/${path}`,
    ),
    `public/faculty/${course.instructorIds[0]}`,
    ...['continue', 'history', 'bookmarked'].map((path) => `learning/${path}`),
    'recommendations',
  ].map((path) => `/api/${path}`);

  async function naming(name) {
    await cloud.functions.idle();
    const texts = await Promise.all(paths.map(textAt));
    return paths.filter((_, place) => texts[place].includes(name));
  }
  return { course, paths, naming };
}

it('shows a publication at once, wherever a function has kept the course', async () => {
  const { course, paths, naming } = await begunCourse();
  expect(await naming(course.name)).toEqual(paths);

  await republish(cloud, { ...course, name: 'Renamed since' });

  expect([await naming('Renamed since'), await naming(course.name)]).toEqual([paths, []]);
});

it('drops a withdrawn course at once, and shows it when it is published again', async () => {
  const { course, paths, naming } = await begunCourse();
  expect(await naming(course.name)).toEqual(paths);

  await author.act(course.id, 'unpublish');
  expect(await naming(course.name)).toEqual([]);
  expect((await student.post(`/api/learning/items/${course.id}_1_1/open`)).status).toBe(404);

  await author.publish(course.id);
  expect(await naming(course.name)).toEqual(paths);
});

it('asks for Fuel as soon as a lecture that it has served becomes paid', async () => {
  const course = await publishSample(cloud);
  const open = async () => (await student.post(`/api/learning/items/${course.id}_1_1/open`)).status;
  expect(await open()).toBe(200);

  course.chapters[0].items[0].paid = true;
  await republish(cloud, course);

  expect(await open()).toBe(403);
});

it('tells of a new course at once', async () => {
  await textAt('/api/public/news');
  const { course } = await begunCourse();

  expect(await textAt('/api/public/news')).toContain(course.name);
});

it("shows a stream's new name at once", async () => {
  await publishSample(cloud);
  await cloud.functions.idle();
  expect(await textAt('/api/public/catalog')).toContain('Samples');

  await cloud.run(() => transact([putStream({ id: 'zz', name: 'Specimens', priority: 99 })]));

  expect(await textAt('/api/public/catalog')).toContain('Specimens');
});

it('reads no list and no course again while nothing is published', async () => {
  const { course } = await begunCourse();
  const paths = ['catalog', 'catalog/latest', 'materials', 'news', `courses/${course.id}`];
  const readAll = () => Promise.all(paths.map((path) => textAt(`/api/public/${path}`)));
  const before = await readAll();
  const calls = [];
  cloud.databaseFaults.plan = (action, input) => void calls.push(action + JSON.stringify(input));

  const after = await readAll();
  cloud.databaseFaults.plan = undefined;

  expect([after, calls.filter((call) => /^Query|PUBLISHED/.test(call))]).toEqual([before, []]);
});

it("catches up within five minutes with a change that left the catalogue's version alone", async () => {
  await publishSample(cloud);
  await cloud.functions.idle();
  await textAt('/api/public/catalog');
  const stream = { pk: 'CATALOG', sk: 'STREAM#zz', type: 'stream', id: 'zz', name: 'By hand', priority: 99 };
  await cloud.run(() => transact([put(stream)]));

  cloud.clock.advance(5 * MINUTE);

  expect(await textAt('/api/public/catalog')).toContain('By hand');
});
