import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { MAX_TASK_ATTEMPTS } from '#functions/platform/tasks/run';
import { istMonth, MINUTE } from '#shared/time';
import { answerKey, giveCoins, importTestCourse, questionsTable, sit } from '#test/attempts';
import { newCloud, sharedCloud } from '#test/cloud';
import { freshName, importInto, writeFiles } from '#test/course-files';

let cloud, admin, author;
beforeAll(async () => {
  cloud = await sharedCloud();
  [admin, author] = await Promise.all(['admin', 'author'].map((role) => cloud.newUser({ roles: [role] })));
});

const attemptsOf = async ({ id }) => (await admin.get(`/api/staff/attempts/students/${id}`)).body.items;

const voidAttempt = ({ id }, attemptId) =>
  admin.post(`/api/staff/attempts/students/${id}/${attemptId}/void`, { reason: 'A power cut' });

const boardOf = async (quizId) =>
  (await admin.get(`/api/quizzes/${quizId}/leaderboards`)).body.leaderboards[0].rows.map(
    ({ name, marks }) => `${name} ${marks}`,
  );

async function candidate(courseId) {
  const student = await cloud.newUser();
  await giveCoins(cloud, student.id, 60);
  const { body } = await student.post('/api/certifications', { courseId });
  return { student, test: { ...body, name: 'Asha Rao' } };
}

describe('voiding an attempt', () => {
  let course;
  beforeAll(async () => (course = await importTestCourse(cloud)));

  it('lets a certification be sat again for nothing, and keeps both attempts on record', async () => {
    const { student, test } = await candidate(course.id);
    const { certificate, attemptId } = await sit(cloud, student, test, 7);

    expect((await voidAttempt(student, attemptId)).status).toBe(200);

    expect((await cloud.visitor.get(`/api/public/certificates/${certificate.publicId}`)).status).toBe(404);
    const { body: bought } = await student.post('/api/certifications', { courseId: course.id });
    expect(bought.certificationId).toBe(test.certificationId);
    expect((await sit(cloud, student, test, 10)).grade).toBe('A+');
    expect((await attemptsOf(student)).map(({ grade, voidedAt }) => [grade, !!voidedAt])).toEqual([
      ['A+', false],
      ['B+', true],
    ]);
    expect((await admin.get(`/api/staff/audit?month=${istMonth(Date.now())}`)).body.items).toContainEqual(
      expect.objectContaining({ subject: `${student.id}/${attemptId}`, reason: 'A power cut' }),
    );
  });

  it("gives a first attempt's place on the leaderboard to the next one, whose questions are unseen", async () => {
    const { quizId } = await importTestCourse(cloud, {
      'quiz.csv': questionsTable(12),
      'course.yaml': `name: ${freshName()}\nchapters: [{ name: Free, quiz: { file: quiz.csv, questions: 6 } }]`,
    });
    const student = await cloud.newUser({ name: 'Ravi' });
    const { attemptId } = await sit(cloud, student, { quizId: quizId }, 1);

    await voidAttempt(student, attemptId);
    expect(await boardOf(quizId)).toEqual([]);
    await sit(cloud, student, { quizId: quizId }, 5);
    await voidAttempt(student, attemptId);
    await sit(cloud, student, { quizId: quizId }, 6);

    expect(await boardOf(quizId)).toEqual(['Ravi 5']);
  });

  it('is refused while the attempt is open', async () => {
    const student = await cloud.newUser();
    const { attemptId } = (await student.post('/api/attempts', { quizId: course.quizId })).body;

    expect((await voidAttempt(student, attemptId)).body.error.code).toBe('not_submitted');
  });
});

const statisticsOf = async (bankId) =>
  (await author.get(`/api/staff/attempts/banks/${bankId}/statistics`)).body;

async function regrade(bankId) {
  await author.post(`/api/staff/attempts/banks/${bankId}/regrade`);
  await expect
    .poll(async () => (await statisticsOf(bankId)).regrade.status, { timeout: 30_000 })
    .toBe('done');
  return statisticsOf(bankId);
}

/** Sits a test, choosing in each question the option that reads `pick(place)`. */
async function choose(student, test, pick) {
  const { attemptId, questions } = (await student.post('/api/attempts', test)).body;
  const answers = Object.fromEntries(
    questions.map(({ id, options }, place) => [id, [options.find(({ text }) => text === pick(place)).id]]),
  );
  return (await student.post(`/api/attempts/${attemptId}/submit`, { answers })).body;
}

const bank = (label, count, key) =>
  `question,a,b,c,answer\n${Array.from({ length: count }, (_, n) => `${label}${n},red,green,blue,${key}`).join('\n')}`;

describe('a wrong key', () => {
  it('shows in the statistics, and once corrected regrades results and the leaderboard', async () => {
    const { quizId, folder } = await importTestCourse(cloud, { 'quiz.csv': bank('Q', 1, 'A') });
    const picks = { Anu: 'red', Bala: 'green', Chitra: 'green', Dev: 'blue' };
    const sat = {};
    for (const [name, colour] of Object.entries(picks)) {
      const student = await cloud.newUser({ name });
      sat[name] = { student, ...(await choose(student, { quizId }, () => colour)) };
    }
    const practice = await choose(sat.Dev.student, { quizId }, () => 'green');
    expect(Object.values((await statisticsOf(quizId)).questions)).toEqual([
      { right: 1, wrong: 3, left: 0, commonestWrong: { answer: 'green', count: 2 } },
    ]);

    const corrected = 'question,a,b,c,answer\nNew,x,y,z,A\nQ0,green,blue,red,A';
    await importInto(cloud, writeFiles({ 'quiz.csv': corrected }, folder));
    expect((await statisticsOf(quizId)).outdatedCount).toBe(3);

    expect(await regrade(quizId)).toMatchObject({ outdatedCount: 0, regrade: { changed: 4 } });
    expect(await boardOf(quizId)).toEqual(['Bala 1', 'Chitra 1', 'Anu 0', 'Dev 0']);
    const { body } = await sat.Dev.student.get(`/api/attempts/${practice.attemptId}/result`);
    expect(body).toMatchObject({ marks: 1, review: [{ outcome: 'right' }] });
    expect((await sat.Anu.student.get(`/api/quizzes/${quizId}`)).body.levels[0].firstResult.marks).toBe(0);
    expect((await regrade(quizId)).regrade.changed).toBe(0);
  });

  it('issues the certificate that it cost a student, and takes none away', async () => {
    const { id, folder } = await importTestCourse(cloud, { 'test.csv': bank('T', 30, 'A') });
    const [wronged, lucky] = [await candidate(id), await candidate(id)];
    await choose(wronged.student, wronged.test, (place) => (place < 8 ? 'green' : 'blue'));
    const { certificate } = await choose(lucky.student, lucky.test, () => 'red');

    await importInto(cloud, writeFiles({ 'test.csv': bank('T', 30, 'B') }, folder));
    await regrade(id);

    const resultOf = async ({ student, test }) =>
      (await student.get(`/api/attempts/${test.certificationId}/result`)).body;
    expect(await resultOf(wronged)).toMatchObject({ marks: 8, certificate: { grade: 'A' } });
    expect(await resultOf(lucky)).toMatchObject({ marks: 10, certificate });
  });
});

it('shows a regrade as failed once its task is given up, and lets it be started again', async () => {
  const own = await newCloud();
  onTestFinished(() => own.stop());
  const { quizId } = await importTestCourse(own);
  const path = `/api/staff/attempts/banks/${quizId}`;
  const asAuthor = () => own.newUser({ roles: ['author'] });
  async function statusNow() {
    await own.settle();
    return (await (await asAuthor()).get(`${path}/statistics`)).body.regrade.status;
  }

  own.databaseFaults.plan = (action, input) =>
    action === 'Query' && JSON.stringify(input).includes(quizId) ? 'crash' : undefined;
  await (await asAuthor()).post(`${path}/regrade`);
  for (let tries = 0; tries < MAX_TASK_ATTEMPTS; tries++) {
    await own.settle();
    own.clock.advance(40 * MINUTE);
  }
  own.databaseFaults.plan = undefined;
  expect(await statusNow()).toBe('failed');

  await (await asAuthor()).post(`${path}/regrade`);
  expect(await statusNow()).toBe('done');
});

it('counts numeric and unanswered questions in the statistics', async () => {
  const { quizId } = await importTestCourse(cloud, { 'quiz.csv': questionsTable(3) });
  const student = await cloud.newUser();
  const { attemptId } = (await student.post('/api/attempts', { quizId })).body;
  const numeric = (await answerKey(cloud, student.id)).find(({ kind }) => kind === 'numeric');
  await student.post(`/api/attempts/${attemptId}/submit`, { answers: { [numeric.id]: 12.5 } });

  const questions = Object.values((await statisticsOf(quizId)).questions);

  expect(questions.filter(({ left }) => left === 1)).toHaveLength(2);
  expect(questions.find(({ wrong }) => wrong).commonestWrong).toEqual({ answer: '12.5', count: 1 });
});
