import { beforeAll, expect, it } from 'vitest';
import { answersFrom } from '#infra/local/answer-key';
import { answerKey, importTestCourse, questionsTable, sit } from '#test/attempts';
import { sharedCloud } from '#test/cloud';
import { freshName } from '#test/course-files';

let cloud;
beforeAll(async () => (cloud = await sharedCloud()));

/** Two quizzes that ask three questions each, from one bank of `size`. */
const courseOf = (size) =>
  importTestCourse(cloud, {
    'quiz.csv': questionsTable(size),
    'course.yaml': `name: ${freshName()}
chapters:
  - { name: Free, quiz: { file: quiz.csv, questions: 3 } }
  - { name: Paid, quiz: { file: quiz.csv, questions: 3 } }`,
  });

const levelsOf = async (user, quizId) => (await user.get(`/api/quizzes/${quizId}`)).body.levels;
const willCount = async (user, quizId) => (await levelsOf(user, quizId)).map((level) => level.willCount);
const rowCounts = async (user, quizId) =>
  (await user.get(`/api/quizzes/${quizId}/leaderboards`)).body.leaderboards.map(({ rows }) => rows.length);

it('does not rank an attempt at questions whose keys another level or quiz has shown, and says so first', async () => {
  const [{ quizId, paidQuizId }, user] = [await courseOf(5), await cloud.newUser()];
  expect(await willCount(user, quizId)).toEqual([true, true]);
  const { attemptId } = (await user.post('/api/attempts', { quizId })).body;
  await user.post(`/api/attempts/${attemptId}/submit`, {});

  expect(await willCount(user, quizId)).toEqual([false, false]);
  expect(await willCount(user, paidQuizId)).toEqual([false, false]);
  expect(await sit(cloud, user, { quizId, level: 2 }, 3)).toMatchObject({
    percent: 100,
    ranked: false,
    isFirst: true,
  });
  expect(await rowCounts(user, quizId)).toEqual([1, 0]);
  expect((await levelsOf(user, quizId))[1].firstResult.percent).toBe(100);
});

it.each([
  [3, false],
  [6, true],
])('with a bank of %d, level 2 begun before level 1 is submitted is ranked: %s', async (size, ranked) => {
  const [{ quizId }, user] = [await courseOf(size), await cloud.newUser()];
  const { attemptId } = (await user.post('/api/attempts', { quizId, level: 2 })).body;
  await sit(cloud, user, { quizId, level: 1 }, 0);

  expect(await willCount(user, quizId)).toEqual([false, ranked]);
  const answers = answersFrom(await answerKey(cloud, user.id, attemptId));
  expect((await user.post(`/api/attempts/${attemptId}/submit`, { answers })).body.ranked).toBe(ranked);
  expect(await rowCounts(user, quizId)).toEqual([1, Number(ranked)]);
});

it('draws unseen questions where the bank allows, and ranks them', async () => {
  const [{ quizId }, user] = [await courseOf(6), await cloud.newUser()];
  const results = [
    await sit(cloud, user, { quizId, level: 1 }, 1),
    await sit(cloud, user, { quizId, level: 2 }, 1),
  ];

  expect(new Set(results.flatMap(({ review }) => review.map(({ text }) => text))).size).toBe(6);
  expect(await rowCounts(user, quizId)).toEqual([1, 1]);
});
