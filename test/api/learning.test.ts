import { beforeAll, describe, expect, it } from 'vitest';
import { sharedCloud } from '#test/cloud';
import { publishSample, republish } from '#test/courses';

let cloud;
beforeAll(async () => (cloud = await sharedCloud()));

const at = (itemId, action) => `/api/learning/items/${itemId}/${action}`;
const continuing = async (student) => (await student.get('/api/learning/continue')).body.lectures;

describe('watching', () => {
  it('resumes where the student left off, and only for that student', async () => {
    const { id } = await publishSample(cloud);
    const [student, other] = [await cloud.newUser(), await cloud.newUser()];
    await student.post(at(`${id}_1_1`, 'open'));
    await student.put(at(`${id}_1_1`, 'position'), { seconds: 42.7 });

    expect((await student.post(at(`${id}_1_1`, 'open'))).body.positionSeconds).toBe(42);
    expect((await other.post(at(`${id}_1_1`, 'open'))).body.positionSeconds).toBe(0);
  });

  it('keeps the later of two positions, whichever arrives last, and trusts no time in the future', async () => {
    const lectureId = `${(await publishSample(cloud)).id}_1_1`;
    const student = await cloud.newUser();
    const open = async () => (await student.post(at(lectureId, 'open'))).body;
    const save = (position) => student.put(at(lectureId, 'position'), position);
    const earlier = cloud.clock.now() - 60_000;
    await open();
    await save({ seconds: 90, at: earlier });
    expect((await save({ seconds: 10, at: earlier - 1 })).status).toBe(200);
    expect(await open()).toMatchObject({ positionSeconds: 90, positionAt: earlier });

    await save({ seconds: 20, at: earlier + 3_600_000 });
    await save({ seconds: 30 });
    expect((await open()).positionSeconds).toBe(30);
  });

  it("ends a part of a YouTube video where the course's next part of that video begins", async () => {
    const { id } = await publishSample(cloud, (course) => {
      const [[first, second], [third, fourth]] = course.chapters.map(({ items }) => items);
      first.source = { kind: 'youtube', youtubeId: 'aaaaaaaaaaa' };
      second.source = { kind: 'youtube', youtubeId: 'aaaaaaaaaaa', startSeconds: 900 };
      third.source = { kind: 'youtube', youtubeId: 'aaaaaaaaaaa', startSeconds: 600 };
      fourth.source = { kind: 'youtube', youtubeId: 'bbbbbbbbbbb', startSeconds: 300 };
      return course;
    });
    const student = await cloud.newUser({ fuelDays: 1 });
    const endOf = async (item) => (await student.post(at(`${id}_${item}`, 'open'))).body.endSeconds;
    expect(await Promise.all(['1_1', '2_1', '1_2', '2_12'].map(endOf))).toEqual([
      600,
      900,
      undefined,
      undefined,
    ]);
  });

  it('keeps no position for a lecture that was never opened', async () => {
    const student = await cloud.newUser();
    const reply = await student.put(at('zz99_9_9', 'position'), { seconds: 5 });
    expect(reply).toMatchObject({ status: 409, body: { error: { code: 'not_opened' } } });
  });

  it.each([-1, 1e9, '5', null])('refuses the position %j', async (seconds) => {
    const student = await cloud.newUser();
    const reply = await student.put(at('zz01_1_1', 'position'), { seconds });
    expect(reply).toMatchObject({
      status: 400,
      body: { error: { message: expect.stringMatching(/^seconds: /) } },
    });
  });
});

describe('completion', () => {
  it('counts an item once, however many tabs mark it', async () => {
    const { id } = await publishSample(cloud);
    const student = await cloud.newUser();
    const marked = [`${id}_1_1`, `${id}_1_n`, `${id}_1_1`, `${id}_1_1`];
    await Promise.all(marked.map((itemId) => student.put(at(itemId, 'completion'))));

    const [course] = (await student.get('/api/learning/progress')).body.courses;
    expect(course.completed.toSorted((a, b) => a.localeCompare(b))).toEqual([`${id}_1_1`, `${id}_1_n`]);
  });

  it('refuses an item that is locked or does not exist', async () => {
    const { id } = await publishSample(cloud);
    const student = await cloud.newUser();
    expect((await student.put(at(`${id}_2_1`, 'completion'))).status).toBe(403);
    expect((await student.put(at(`${id}_7_1`, 'completion'))).status).toBe(404);
    expect((await student.get('/api/learning/progress')).body.courses).toEqual([]);
  });
});

describe('continue watching', () => {
  it('offers the lecture under way, the latest course first', async () => {
    const [first, second] = [await publishSample(cloud), await publishSample(cloud)];
    const student = await cloud.newUser();
    await student.post(at(`${first.id}_1_2`, 'open'));
    await student.put(at(`${first.id}_1_2`, 'position'), { seconds: 30 });
    await student.post(at(`${second.id}_1_1`, 'open'));

    expect(await continuing(student)).toMatchObject([
      { id: `${second.id}_1_1`, positionSeconds: 0 },
      { id: `${first.id}_1_2`, positionSeconds: 30 },
    ]);
  });

  it('moves on to the next lecture once one is complete', async () => {
    const { id } = await publishSample(cloud);
    const student = await cloud.newUser();
    await student.post(at(`${id}_1_1`, 'open'));
    await student.put(at(`${id}_1_1`, 'position'), { seconds: 30 });
    await student.put(at(`${id}_1_1`, 'completion'));

    expect(await continuing(student)).toMatchObject([
      { id: `${id}_1_2`, positionSeconds: 0, coursePercentage: 20 },
    ]);
  });

  it('is emptied with the history, which leaves completion alone', async () => {
    const { id } = await publishSample(cloud);
    const student = await cloud.newUser();
    await student.put(at(`${id}_1_1`, 'completion'));
    await student.post(at(`${id}_1_2`, 'open'));
    await student.put(at(`${id}_1_2`, 'position'), { seconds: 30 });
    await student.delete('/api/learning/history');

    expect(await continuing(student)).toEqual([]);
    expect((await student.get('/api/learning/progress')).body.courses).toEqual([
      { id, completed: [`${id}_1_1`] },
    ]);
    expect((await student.post(at(`${id}_1_2`, 'open'))).body.positionSeconds).toBe(0);
  });

  it('carries on when the lecture watched last is removed', async () => {
    const course = await publishSample(cloud);
    const student = await cloud.newUser();
    await student.post(at(`${course.id}_1_1`, 'open'));
    await student.put(at(`${course.id}_1_1`, 'completion'));
    course.chapters[0].items.shift();
    await republish(cloud, course);

    expect(await continuing(student)).toMatchObject([{ id: `${course.id}_1_2`, coursePercentage: 0 }]);
  });
});
