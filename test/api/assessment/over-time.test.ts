import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { findAttempt } from '#functions/assessment/grading/store';
import { findTask } from '#functions/platform/tasks/store';
import { answersFrom } from '#infra/local/answer-key';
import { DEADLINE_GRACE } from '#shared/assessment/grading/attempts';
import { DAY, IST_OFFSET, istDayNumber, MINUTE, SECOND } from '#shared/time';
import { answerKey, giveCoins, importTestCourse, sit } from '#test/attempts';
import { newCloud } from '#test/cloud';

let cloud, course;
beforeAll(async () => {
  cloud = await newCloud();
  course = await importTestCourse(cloud);
});
afterAll(() => cloud.stop());

/** An attempt with one right answer saved. */
async function begin() {
  const user = await cloud.newUser();
  const { attemptId, deadline, now } = (await user.post('/api/attempts', { quizId: course.quizId })).body;
  const [path, key] = [`/api/attempts/${attemptId}`, await answerKey(cloud, user.id)];
  const save = ({ id, right }) =>
    user.put(`${path}/answers`, {
      changes: [{ questionId: id, answer: right.answer, review: false, at: now }],
    });
  await save(key[0]);
  return {
    user,
    key,
    deadline,
    save,
    submit: () => user.post(`${path}/submit`, { answers: answersFrom(key) }),
    stored: () => cloud.run(() => findAttempt(user.id, attemptId)),
    passDeadline: (by) => cloud.clock.advance(deadline + by - cloud.clock.now()),
  };
}

describe('the deadline', () => {
  it('grades an abandoned attempt from what was saved, with no visit', async () => {
    const { stored, deadline, passDeadline } = await begin();
    passDeadline(-5 * SECOND);
    await cloud.settle();
    expect((await stored()).graded).toBeUndefined();

    passDeadline(DEADLINE_GRACE);
    await cloud.settle();
    expect((await stored()).graded).toMatchObject({
      right: 1,
      left: 5,
      endedBy: 'deadline',
      submittedAt: deadline,
    });
  });

  it('lets answers in during the grace, and leaves no task behind', async () => {
    const { submit, stored, passDeadline } = await begin();
    passDeadline(SECOND);
    expect((await submit()).body).toMatchObject({ right: 6, timeTaken: 12 * 60_000 });
    const { taskId } = await stored();
    expect(await cloud.run(() => findTask(taskId))).toBeUndefined();
  });

  it('shuts out later answers, whatever time they claim and before any task has run', async () => {
    const { user, key, save, submit, passDeadline } = await begin();
    passDeadline(DEADLINE_GRACE);

    expect((await save(key[1])).body.status).toBe('submitted');
    expect((await submit()).body.right).toBe(1);
    expect((await user.get(`/api/quizzes/${course.quizId}`)).body.levels[0]).not.toHaveProperty(
      'openAttempt',
    );
  });

  it('makes an abandoned first attempt the one that is ranked', async () => {
    const { user, passDeadline } = await begin();
    passDeadline(DEADLINE_GRACE);

    expect(await sit(cloud, user, { quizId: course.quizId })).toMatchObject({ marks: 6, ranked: false });
    expect((await user.get(`/api/quizzes/${course.quizId}`)).body.levels[0].firstResult.marks).toBe(1);
  });
});

it.each(['conflict', 'throttle', 'lostReply'])(
  'loses no answer and grades once when every third write meets a %s',
  async (fault) => {
    let calls = 0;
    const { user, key, save } = await begin();
    const { attemptId } = (await user.post('/api/attempts', { quizId: course.quizId })).body;
    cloud.databaseFaults.plan = (action) =>
      /Update|Transact/.test(action) && calls++ % 3 === 0 ? fault : undefined;
    await Promise.all(key.map(save));
    const results = await Promise.all([1, 2, 3].map(() => user.post(`/api/attempts/${attemptId}/submit`)));
    cloud.databaseFaults.plan = undefined;
    const [{ rows }] = (await user.get(`/api/quizzes/${course.quizId}/leaderboards`)).body.leaderboards;

    expect(calls).toBeGreaterThan(6);
    expect(results.map(({ body }) => body.right)).toEqual([6, 6, 6]);
    expect(rows.filter(({ mine }) => mine)).toHaveLength(1);
  },
);

it('charges the full price again once the discount has expired, but never more than was shown', async () => {
  const first = await cloud.newUser();
  await giveCoins(cloud, first.id, 200);
  await sit(
    cloud,
    first,
    { ...(await first.post('/api/certifications', { courseId: course.id })).body, name: 'Asha' },
    0,
  );
  cloud.clock.advance(7 * DAY);
  const user = await cloud.newUser({ email: first.email });

  expect(
    (await user.post('/api/certifications', { courseId: course.id, maxPrice: 30 })).body.error.code,
  ).toBe('price_changed');
  await user.post('/api/certifications', { courseId: course.id });
  expect((await user.get('/api/me')).body.coins).toBe(80);
});

it('lists an attempt while it runs, and then counts the answers that came too late', async () => {
  const { user, key, deadline } = await begin();
  const [{ attemptId }] = (await user.get('/api/attempts')).body.attempts;
  const path = `/api/attempts/${attemptId}`;
  const changes = key
    .slice(0, 4)
    .map(({ id, right }) => ({ questionId: id, answer: right.answer, review: false, at: deadline - SECOND }));
  cloud.clock.advance(deadline + DEADLINE_GRACE + 10 * SECOND - cloud.clock.now());

  const sheets = [
    await user.put(`${path}/answers`, { changes }),
    await user.put(`${path}/answers`, { changes }),
  ];

  expect(sheets.map(({ body }) => body.lateAnswers)).toEqual([3, 3]);
  expect((await user.get(`${path}/result`)).body).toMatchObject({ marks: 1, lateAnswers: 3 });
  expect((await user.get('/api/attempts')).body.attempts).toEqual([]);
});

it('counts a quiz that times out after midnight for the day on which it was answered', async () => {
  const midnight = (istDayNumber(cloud.clock.now()) + 2) * DAY - IST_OFFSET;
  cloud.clock.advance(midnight - 5 * MINUTE - cloud.clock.now());
  const { user, deadline } = await begin();
  cloud.clock.advance(deadline + DEADLINE_GRACE - cloud.clock.now());
  await user.get(`/api/quizzes/${course.quizId}`);

  await sit(cloud, user, { quizId: course.quizId }, 1);

  expect((await user.get('/api/revision')).body.streak).toBe(2);
});
