import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { DAY } from '#shared/time';
import { newCloud } from '#test/cloud';
import { outlineOf } from '#test/course-files';
import { freshWord, importQuiz, libraryOf, sitChoosing } from '#test/library';
import { newAuthor, succeeded } from '#test/studio';

let cloud, author, library;
async function logIn() {
  author = await newAuthor(cloud);
  library = libraryOf(author);
}
beforeAll(async () => {
  cloud = await newCloud();
  await logIn();
});
afterAll(() => cloud.stop());

const table = (word, { capital = 'captial', key = 'A' } = {}) => `question,a,b,answer
What is the ${capital} of ${word}?,Lyon,Pariss,${key}
Is ${word} in Europe or in Asia?,Europe,Asia,A`;

const attempts = (bankId) => `/api/staff/attempts/banks/${bankId}`;
const statisticsOf = async (bankId) => succeeded(await author.get(`${attempts(bankId)}/statistics`));
const preview = async (bankId, drop) =>
  succeeded(await author.post(`${attempts(bankId)}/regrade-preview`, { drop }));

async function regrade(bankId, drop) {
  succeeded(await author.post(`${attempts(bankId)}/regrade`, { drop }));
  await cloud.functions.idle();
}

async function saveInBank(bankId, place, change, as) {
  const saved = (await library.inBank(bankId))[place];
  succeeded(
    await author.send('POST', `/banks/${bankId}/questions`, {
      question: { ...saved, ...change },
      replaces: saved.stamp,
      as,
    }),
  );
}

const boardOf = async (quizId, level = 1) =>
  (await author.get(`/api/quizzes/${quizId}/leaderboards`)).body.leaderboards[level - 1].rows.map(
    ({ name, percent }) => `${name} ${percent}`,
  );

const mended = (word) => ({
  text: `What is the capital of ${word}?`,
  options: [
    { text: 'Paris', correct: true },
    { text: 'Lyon', correct: false },
  ],
});

const choosing =
  (...texts) =>
  ({ options }) =>
    texts.find((text) => options.some((option) => option.text === text));

it('mends a typo and a key in one save: marks change, and statistics and cards survive', async () => {
  const word = freshWord();
  const { id, quizId } = await importQuiz(cloud, table(word));
  const [right, lucky] = [await cloud.newUser({ name: 'Anu' }), await cloud.newUser({ name: 'Bala' })];
  const result = await sitChoosing(right, quizId, choosing('Pariss', 'Europe'));
  await sitChoosing(lucky, quizId, choosing('Lyon', 'Asia'));
  const [{ id: questionId }] = await library.inBank(quizId);

  await saveInBank(quizId, 0, mended(word), 'correction');
  expect(await preview(quizId)).toMatchObject({ unpublishedCount: 1, rise: 0 });
  await author.publish(id);
  expect(await preview(quizId)).toMatchObject({
    unpublishedCount: 0,
    rise: 1,
    fall: 1,
    questions: [{ id: questionId, gains: 1, losses: 1 }],
  });
  await regrade(quizId);

  const { marks, review } = await result();
  expect([marks, review.map(({ text }) => text)]).toEqual([2, expect.arrayContaining([mended(word).text])]);
  expect(await boardOf(quizId)).toEqual(['Anu 100', 'Bala 0']);
  expect((await statisticsOf(quizId)).questions[questionId]).toMatchObject({ right: 1, wrong: 1 });

  cloud.clock.advance(5 * DAY);
  await logIn();
  const cards = async () =>
    (await (await cloud.newUser({ email: right.email })).get('/api/revision/cards')).body.cards;
  expect(await cards()).toMatchObject([
    { id: `${quizId}-${questionId.slice(0, 12)}`, text: mended(word).text },
  ]);
  await library.edit([questionId], { set: { examOnly: true } });
  expect(await cards()).toEqual([]);
});

it('leaves the old question and its attempts alone when an edit is saved as a new question', async () => {
  const word = freshWord();
  const { id, quizId } = await importQuiz(cloud, table(word));
  await sitChoosing(await cloud.newUser(), quizId, choosing('Pariss', 'Europe'));
  const [old] = await library.inBank(quizId);

  await saveInBank(quizId, 0, mended(word), 'new');
  await author.publish(id);

  expect(await preview(quizId)).toMatchObject({ rise: 0, questions: [{ id: old.id, isRemoved: true }] });
  await cloud.functions.idle();
  expect((await library.get(old.id)).question).toMatchObject({ text: old.text, version: 1, useCount: 0 });
});

it("changes a label from a quiz's page in the library alone, and the quiz's marks in the quiz alone", async () => {
  const { id, quizId } = await importQuiz(cloud, table(freshWord()));

  await saveInBank(quizId, 0, { topic: 'Cities' });
  expect((await author.course(id)).changes).toEqual([]);
  await saveInBank(quizId, 0, { marks: 3 });

  const [listed] = await library.inBank(quizId);
  expect(listed).toMatchObject({ topic: 'Cities', marks: 3 });
  const { topic, marks, version } = (await library.get(listed.id)).question;
  expect([topic, marks, version]).toEqual(['Cities', undefined, 1]);
});

it('drops a question from the marks and the total, and takes it back', async () => {
  const { quizId } = await importQuiz(cloud, table(freshWord()));
  const result = await sitChoosing(
    await cloud.newUser({ name: 'Anu' }),
    quizId,
    choosing('Pariss', 'Europe'),
  );
  const ids = (await library.inBank(quizId)).map(({ id }) => id);

  await regrade(quizId, [ids[0]]);
  await regrade(quizId);
  expect(await result()).toMatchObject({
    marks: 1,
    maxMarks: 1,
    wrong: 0,
    review: expect.arrayContaining([expect.objectContaining({ dropped: true })]),
  });
  expect(await boardOf(quizId)).toEqual(['Anu 100']);

  for (const drop of [ids, []]) {
    await regrade(quizId, drop);
    expect(await result()).toMatchObject({ marks: 1, maxMarks: 2 });
  }
});

it('regrades full marks and no marks, whose share of the total a dropped question does not change', async () => {
  const { quizId } = await importQuiz(cloud, table(freshWord()));
  await sitChoosing(await cloud.newUser({ name: 'Anu' }), quizId, choosing('Lyon', 'Europe'));
  await sitChoosing(await cloud.newUser({ name: 'Bala' }), quizId, choosing('Pariss', 'Asia'));

  await regrade(quizId, [(await library.inBank(quizId))[0].id]);

  expect((await statisticsOf(quizId)).regrade).toMatchObject({ status: 'done', changed: 2 });
  const [{ rows }] = (await author.get(`/api/quizzes/${quizId}/leaderboards`)).body.leaderboards;
  expect(rows).toMatchObject([
    { name: 'Anu', marks: 1, percent: 100 },
    { name: 'Bala', marks: 0, percent: 0 },
  ]);
});

it('regrades by a corrected kind and corrected marks', async () => {
  const word = freshWord();
  const quiz = '{ file: quiz.csv, marking: gate }';
  const rows = `question,a,b,answer,marks\nPrime ${word}?,4,5,B,3\nEven ${word} one?,6,7,A,1`;
  const { id, quizId, again } = await importQuiz(cloud, rows);
  await again(rows, { quiz });
  const result = await sitChoosing(await cloud.newUser(), quizId, choosing('4', '6'), 2);
  expect(await result()).toMatchObject({ marks: 0, maxMarks: 4 });

  await saveInBank(quizId, 0, { kind: 'numeric', options: undefined, range: [5, 5] }, 'correction');
  await saveInBank(quizId, 1, { marks: 2 });
  await author.publish(id);
  await regrade(quizId);

  expect(await result()).toMatchObject({ marks: 2, maxMarks: 5 });
});

describe('a question in two courses', () => {
  it('is corrected in the draft of both, and a discarded draft keeps the old version until it is asked for', async () => {
    const word = freshWord();
    const [first, second] = [await importQuiz(cloud, table(word)), await importQuiz(cloud, table(word))];
    const [{ id }] = await library.inBank(first.quizId);
    const states = async () => (await library.get(id)).uses.map(({ state }) => state);

    succeeded(await library.correct(id, mended(word)));
    expect(await states()).toEqual(['unpublished', 'unpublished']);
    expect((await author.course(second.id)).changes).toEqual(['Changes the questions of the quiz "One"']);

    await author.publish(first.id);
    succeeded(await author.act(second.id, 'discard'));
    expect(await states()).toEqual(['published', 'different']);
    expect((await first.again(table(word))).problems[0].message).toMatch('needs --force');

    succeeded(await author.send('PUT', `/banks/${second.quizId}/library-questions/${id}`));
    expect((await library.inBank(second.quizId))[0]).toMatchObject(mended(word));
  });

  it("keeps each folder's own key, and neither import disturbs the other", async () => {
    const word = freshWord();
    const [first, second] = [
      await importQuiz(cloud, table(word)),
      await importQuiz(cloud, table(word, { key: 'B' })),
    ];
    await cloud.functions.idle();

    expect((await first.again(table(word))).outcome).toBe('unchanged');
    expect((await second.again(table(word, { key: 'B' }))).outcome).toBe('unchanged');
    expect((await library.inBank(second.quizId))[0].options[1].correct).toBe(true);
  });
});

describe('a folder without ids', () => {
  it.each([
    ['a typo', (word) => table(word, { capital: 'capital', key: 'B' }), true, 'taken as a correction'],
    ['a number', (word) => table(word, { capital: 'captial 2' }), false, 'If it corrects that one'],
  ])('in which %s changes', async (_, change, isSame, warning) => {
    const word = freshWord();
    const { quizId, again } = await importQuiz(cloud, table(word));
    const [before] = await library.inBank(quizId);

    const { warnings } = await again(change(word));

    expect(warnings).toMatchObject([{ line: 2, message: expect.stringMatching(`${before.id}`) }]);
    expect(warnings[0].message).toMatch(warning);
    expect((await library.inBank(quizId))[0].id === before.id).toBe(isSame);
    expect((await again(change(word))).outcome).toBe('unchanged');
  });
});

describe('a quiz that follows a removed one', () => {
  const quizOf = async (id) =>
    (await outlineOf(cloud, id)).chapters[0].items.find(({ kind }) => kind === 'quiz');

  async function takenQuiz() {
    const word = freshWord();
    const course = await importQuiz(cloud, table(word));
    const student = await cloud.newUser({ name: 'Anu' });
    await sitChoosing(student, course.quizId, choosing('Lyon', 'Europe'));
    return { ...course, word, student };
  }

  const UNTAKEN = { firstResult: undefined, willCount: true, board: [], isCompleted: false };

  async function standingIn({ id, student }) {
    const { id: quizId } = await quizOf(id);
    const [{ firstResult, willCount }] = succeeded(await student.get(`/api/quizzes/${quizId}`)).levels;
    const [{ completed }] = succeeded(await student.get('/api/learning/progress')).courses;
    return { firstResult, willCount, board: await boardOf(quizId), isCompleted: completed.includes(quizId) };
  }

  it('is untaken, with an empty leaderboard, when it is added in the studio', async () => {
    const course = await takenQuiz();
    const { id, quizId } = course;
    succeeded(
      await author.edit(id, { type: 'remove', id: quizId, stamp: (await author.item(quizId)).stamp }),
    );
    const [added] = await author.add(id, { type: 'addQuiz', id: `${id}_1` });
    await author.send('POST', `/banks/${added}/questions`, {
      question: { kind: 'numeric', text: freshWord(), range: [1, 1] },
    });
    await author.publish(id);
    expect(await standingIn(course)).toEqual(UNTAKEN);
  });

  it('is untaken when an import gives it another name and other questions', async () => {
    const course = await takenQuiz();
    await course.again(`question,answer\n${freshWord()},1`, { quiz: '{ file: quiz.csv, name: Another }' });
    expect(await standingIn(course)).toEqual(UNTAKEN);
  });

  it('is the old one, with its leaderboard, if an import only left it out for a while', async () => {
    const course = await takenQuiz();
    const { id, quizId, word, again } = course;
    await again('', { quiz: '' });
    await again(table(word));
    expect([(await quizOf(id)).id, await boardOf(quizId)]).toEqual([quizId, ['Anu 100']]);

    await again('', { quiz: '' });
    await again(`question,answer\n${freshWord()},1`);
    expect(await standingIn(course)).toEqual(UNTAKEN);
  });
});

it("shows a question's time, and flags a key that the abler students reject until it is corrected", async () => {
  const word = freshWord();
  const { quizId } = await importQuiz(cloud, table(word));
  const [{ id }] = await library.inBank(quizId);
  for (let place = 0; place < 10; place++) {
    const student = await cloud.newUser();
    const { attemptId, questions, now } = (await student.post('/api/attempts', { quizId })).body;
    const pick = place < 7 ? choosing('Pariss', 'Europe') : choosing('Lyon', 'Asia');
    const changes = questions.map((question) => ({
      questionId: question.id,
      answer: [question.options.find(({ text }) => text === pick(question)).id],
      review: false,
      spent: 40_000,
      at: now,
    }));
    await student.post(`/api/attempts/${attemptId}/submit`, { changes });
  }
  const flagged = async () => (await library.search({ q: word, show: 'suspect-key' })).total;

  const { questions } = succeeded(
    await author.post('/api/staff/attempts/question-statistics', { ids: [id] }),
  );
  expect(questions[id]).toMatchObject({
    right: 3,
    wrong: 7,
    seconds: 40,
    discrimination: -1,
    likelyKey: 'Pariss',
  });
  await cloud.settle();
  expect(await flagged()).toBe(1);
  await library.correct(id, mended(word));
  expect(await flagged()).toBe(0);
});
