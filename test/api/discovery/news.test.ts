import { afterAll, beforeAll, expect, it } from 'vitest';
import { queryAll } from '#functions/platform/table/index';
import { newCloud } from '#test/cloud';
import { publishSample, republish } from '#test/courses';
import { newAuthor } from '#test/studio';

let cloud;
beforeAll(async () => (cloud = await newCloud()));
afterAll(() => cloud.stop());

async function news() {
  await cloud.functions.idle();
  return (await cloud.visitor.get('/api/public/news')).body.notifications.map(
    ({ title, body }) => `${title}: ${body}`,
  );
}

it('makes one notice of each publication that adds something, and writes nothing for any student', async () => {
  const student = await cloud.newUser();
  const ownItems = () => cloud.run(() => queryAll({ pk: `USER#${student.id}`, consistent: true }));
  const before = await ownItems();
  const course = await publishSample(cloud);
  const { items } = course.chapters[0];
  const lecture = (number) => ({ ...items[0], id: `${course.id}_1_${number}`, name: `Lecture ${number}` });
  async function publish() {
    await republish(cloud, course);
    course.revision++;
    return news();
  }
  expect(await news()).toEqual(['New course: Course zz01']);

  items.push(lecture(3));
  expect((await publish())[0]).toBe('New lecture in Course zz01: Lecture 3');
  items.push(...Array.from({ length: 100 }, (_, place) => lecture(10 + place)));
  expect((await publish())[0]).toBe('New in Course zz01: Lecture 10, and 99 more');

  const removed = items.pop();
  await publish();
  items.push(removed);
  expect(await publish()).toHaveLength(3);
  expect(await ownItems()).toEqual(before);
});

it('lists history and bookmarks with what has been removed since', async () => {
  const [student, course] = [await cloud.newUser(), await publishSample(cloud)];
  const ids = [`${course.id}_1_1`, `${course.id}_1_2`];
  for (const id of ids) {
    await student.post(`/api/learning/items/${id}/open`);
    await student.put(`/api/learning/bookmarks/${id}`);
  }
  course.chapters[0].items.shift();
  await republish(cloud, course);

  const named = (entries) => entries.map(({ id, item }) => [id, item?.courseName]);
  const expected = [
    [ids[1], course.name],
    [ids[0], undefined],
  ];
  expect(named((await student.get('/api/learning/history')).body.items)).toEqual(expected);
  expect(named((await student.get('/api/learning/bookmarked')).body.entries)).toEqual(expected);
});

it('recommends three lectures at most', async () => {
  const student = await cloud.newUser();
  for (let count = 0; count < 4; count++)
    await student.post(`/api/learning/items/${(await publishSample(cloud)).id}_1_1/open`);

  const { items } = (await student.get('/api/recommendations')).body;
  expect(items.map(({ kind }) => kind)).toEqual(['lecture', 'lecture', 'lecture', 'course', 'course']);
});

it('drops the news of a course for as long as it is unpublished', async () => {
  const [author, course] = [await newAuthor(cloud), await publishSample(cloud)];
  const notice = `New course: ${course.name}`;
  expect(await news()).toContain(notice);
  await author.act(course.id, 'unpublish');
  expect(await news()).not.toContain(notice);
});
