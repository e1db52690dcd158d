import { expect, it } from 'vitest';
import { answersFrom, readAnswerKey } from '#infra/local/answer-key';
import { DEMO_SUBSCRIBER } from '#infra/local/demo/people';
import { withDemoCloud } from '#test/demo';
import { JUDGED } from './judged-queries';

const cloud = withDemoCloud();

const search = async (q) =>
  (await cloud.visitor.get(`/api/public/search?${new URLSearchParams({ q }).toString()}`)).body.results;
const recommendedTo = async (student) => (await student.get('/api/recommendations')).body.items;

it('has the right item among the first three for nine in ten of the judged queries', async () => {
  const missed = [];
  for (const [q, id] of JUDGED)
    if (!(await search(q)).slice(0, 3).some((result) => result.id === id)) missed.push(q);

  expect(JUDGED.length).toBeGreaterThanOrEqual(40);
  expect(missed.length / JUDGED.length, missed.join(', ')).toBeLessThanOrEqual(0.1);
});

it.each([
  ["Kirchhoff's current law", 'ee01_1_1', 17],
  ['binary numbers remainder', 'ec01_1_1', 26],
  ...['k map', 'K-map', 'kmaps'].map((q) => [q, 'ec01_3_1', undefined]),
  ['bst', 'cs01_2_1', undefined],
])('finds %s first, at the second where it is said', async (q, id, seconds) => {
  const [first] = await search(q);
  expect([first.id, first.moment?.seconds]).toEqual([id, seconds]);
});

it('has a past test and an open one with results, and one to come', async () => {
  const { tests } = (await cloud.visitor.get('/api/public/courses/ot02/tests')).body;
  expect(tests.map(({ phase, candidates }) => [phase, candidates])).toEqual([
    ['released', 5],
    ['open', 5],
    ['upcoming', undefined],
  ]);
  const subscriber = await cloud.newUser({ email: DEMO_SUBSCRIBER });
  const series = (await subscriber.get('/api/tests?courseId=ot02')).body.tests;
  expect(series.map(({ result }) => result.rank)).toEqual([3, 3]);
});

it('offers a new student the popular courses first, and says why', async () => {
  const items = await recommendedTo(await cloud.newUser());

  expect(items).toHaveLength(6);
  expect(items.slice(0, 2)).toMatchObject(
    ['ot02', 'ec01'].map((id) => ({ id, kind: 'course', reason: 'Popular with students' })),
  );
  expect(items.at(-1)).toMatchObject({
    reason: 'A course to explore',
    reasonPhrase: { id: 'A course to explore' },
  });
});

it('offers a weak chapter, the next lecture and what others took, and nothing that is complete', async () => {
  const student = await cloud.newUser();
  const { attemptId, questions } = (await student.post('/api/attempts', { quizId: 'ec01_1_q', level: 1 }))
    .body;
  const key = await cloud.run(() => readAnswerKey(student.id, attemptId));
  await student.post(`/api/attempts/${attemptId}/submit`, {
    answers: answersFrom(key, questions.length - 2),
  });
  await student.post('/api/learning/items/ec01_2_1/open');

  expect((await recommendedTo(student)).slice(0, 3)).toMatchObject([
    { id: 'ec01_1', kind: 'chapter', reason: 'You got 2 questions wrong in its quiz' },
    { id: 'ec01_2_2', kind: 'lecture', reason: 'Next in Digital Electronics' },
    { kind: 'course', reason: 'Students of Digital Electronics also take this' },
  ]);

  const done = ['ec01_1_1', 'ec01_1_2', 'ec01_1_n', 'ec01_1_p', 'ec01_2_2'];
  for (const id of done) await student.put(`/api/learning/items/${id}/completion`);
  const ids = (await recommendedTo(student)).map(({ id }) => id);
  expect(ids.filter((id) => [...done, 'ec01_1', 'ec01'].includes(id))).toEqual([]);
  expect(ids[0]).toBe('ec01_3_1');
});

it("counts sign-ups, active students and where they left, for the admin's dashboard", async () => {
  const admin = await cloud.newUser({ roles: ['admin'] });
  const figures = async () => (await admin.get('/api/staff/overview/figures')).body;
  await admin.post('/api/staff/overview/count');
  await cloud.functions.idle();
  const before = (await figures()).survey;
  await (await cloud.newUser()).post('/api/learning/items/cs02_1_1/open');
  await search('Quantum  Chromodynamics');
  await search('quantum chromodynamics');
  await admin.post('/api/staff/overview/count');
  await cloud.functions.idle();

  const { survey, misses } = await figures();
  const signUps = ({ days }) => days.reduce((sum, day) => sum + day.signUps, 0);
  expect([signUps(survey) - signUps(before), survey.active.day - before.active.day]).toEqual([1, 1]);
  expect(misses[0]).toEqual({ query: 'quantum chromodynamics', count: 2 });
  const { lectures } = (await admin.get('/api/staff/overview/departures/ec01')).body;
  expect(lectures.map(({ left }) => left)).toEqual([1, 1, 0, 2, 0, 0, 0]);
});

it('shows a teacher with their courses and lectures, by any spelling of the name', async () => {
  const { body } = await cloud.visitor.get('/api/public/faculty/Arjun-Menon-(fictional)');

  expect(body.courses.map(({ name }) => name)).toEqual(['Data Structures', 'C Programming']);
  expect(body.lectures).toHaveLength(3);
  expect((await cloud.visitor.get('/api/public/faculty/nobody')).status).toBe(404);
});

it('gives crawlers every course, lecture and teacher', async () => {
  const read = async (path) => (await fetch(cloud.url + path)).text();
  const sitemap = await read('/sitemap.xml');

  expect(await read('/robots.txt')).toContain(`Sitemap: ${cloud.url}/sitemap.xml`);
  for (const path of [
    '/ec/01-digital-electronics',
    '/cs/01-data-structures/02-trees/01-binary-search-trees',
    '/faculty/kabir-sen-fictional',
  ])
    expect(sitemap).toContain(`<loc>${cloud.url}${path}</loc>`);
});
