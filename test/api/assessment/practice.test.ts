import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { findPracticeAnswers } from '#functions/assessment/library/index';
import { DAY, HOUR, MINUTE } from '#shared/time';
import { newCloud } from '#test/cloud';
import { freshWord, importQuiz, libraryOf, sitChoosing } from '#test/library';
import { stored } from '#test/payments';
import {
  newStudent,
  openSubject,
  optionsReading,
  quizInOpenSubject,
  setAccess,
  subjectTable,
} from '#test/practice';
import { newAuthor, succeeded } from '#test/studio';

let cloud, author;
beforeAll(async () => {
  cloud = await newCloud();
  author = await newAuthor(cloud);
});
afterAll(() => cloud.stop());

const codeOf = async (reply) => (await reply).body.error?.code;

/** Moves the clock, which ends every session, and logs the student in again. */
async function after(time, { email }) {
  cloud.clock.advance(time);
  author = await newAuthor(cloud);
  return newStudent(cloud, { email });
}

const deckOf = async (student) => succeeded(await student.get('/api/revision/cards'));

const review = (student, card, text) =>
  student.put(`/api/revision/cards/${card.id}/reviews`, {
    turn: card.turn,
    answer: optionsReading(card, text),
  });

describe('a subject', () => {
  it('is out of sight until it is opened, and after it is closed', async () => {
    const { practice } = await newStudent(cloud);
    const listed = async () => (await cloud.visitor.get('/api/public/practice')).body.subjects;
    const { subject } = await openSubject(cloud, author, { access: 'closed' });
    expect([await listed(), (await practice.tryStart({ subject })).status]).toEqual([[], 404]);

    await setAccess(author, subject.toUpperCase(), 'free');
    const set = await practice.start({ subject });
    expect(await listed()).toEqual([{ name: subject, paid: false }]);

    await setAccess(author, subject, 'closed');
    expect([await listed(), (await practice.answer(set, set.questions[0], 'right')).status]).toEqual([
      [],
      404,
    ]);
    const audited = (await stored(cloud, 'audit'))
      .filter((entry) => entry.subject === subject)
      .toSorted((a, b) => a.at - b.at);
    expect(audited.map(({ action }) => action)).toEqual(['practice.openFree', 'practice.close']);
  });

  it('needs Fuel if it is paid, even in the middle of a set', async () => {
    const [free, subscriber] = [await newStudent(cloud), await newStudent(cloud, { fuelDays: 5 })];
    const { subject } = await openSubject(cloud, author);
    const set = await free.practice.start({ subject });
    await setAccess(author, subject, 'paid');

    const calls = [
      free.practice.tryStart({ subject }),
      free.practice.get(set),
      free.practice.answer(set, set.questions[0], 'right'),
    ];
    expect(await Promise.all(calls.map(codeOf))).toEqual(Array(3).fill('fuel_required'));
    expect((await subscriber.practice.start({ subject })).questions).toHaveLength(3);
  });

  it('tells the author how many questions it shows, and how many of them are in paid quizzes', async () => {
    const { subject, again, table } = await quizInOpenSubject(cloud, author, 4);
    const row = async () =>
      (await author.get('/api/staff/practice/subjects')).body.subjects.find(({ name }) => name === subject);
    expect(await row()).toMatchObject({ access: 'free', questions: 4, inPaidQuizzes: 0, topics: 1 });

    await again(table, { quiz: '{ file: quiz.csv, paid: yes }' });
    const library = libraryOf(author);
    await library.edit([(await library.search({ subject })).questions[0].id], { set: { examOnly: true } });
    expect(await row()).toMatchObject({ questions: 3, inPaidQuizzes: 3, hidden: 1 });
  });
});

describe('a set', () => {
  it('shows a key only after its answer, and keeps the first answer through repeats', async () => {
    const [{ practice }, { subject }] = [await newStudent(cloud), await openSubject(cloud, author)];
    const id = randomUUID();
    const [{ body: set }, twin] = await Promise.all([1, 2].map(() => practice.tryStart({ subject }, id)));
    expect(twin.body.questions).toEqual(set.questions);
    expect(JSON.stringify(set)).not.toMatch(/SECRET|correctOptions/);

    const [first] = set.questions;
    await Promise.all([1, 2].map(() => practice.answer(set, first, 'wrong')));
    const { body: marked } = await practice.answer(set, first, 'right');
    expect(marked).toMatchObject({
      outcome: 'wrong',
      solution: 'SECRET',
      correctOptions: optionsReading(first, 'right'),
    });
    expect((await practice.get(set)).body.questions).toEqual([marked, ...set.questions.slice(1)]);
    expect((await practice.overview()).unfinished).toMatchObject({ id, answered: 1, total: 3 });

    expect((await practice.finish(set)).questions).toEqual([marked]);
    expect(await codeOf(practice.answer(set, set.questions[1], 'right'))).toBe('set_finished');
    expect(await practice.count({ subject })).toEqual({ all: 3, unseen: 2, wrong: 1, bookmarked: 0 });

    await practice.answerAll({ subject, selection: 'wrong' }, 'right');
    const [counted] = await cloud.run(() => findPracticeAnswers([first.id]));
    expect(counted).toMatchObject([{ count: 1, answer: [0] }]);
  });

  it('follows the topics, years, difficulty and bookmarks that were chosen', async () => {
    const student = await newStudent(cloud);
    const { subject, ids } = await openSubject(cloud, author, { topics: ['Graphs', 'Trees'] });
    const texts = async (filter) =>
      (await student.practice.start({ subject, ...filter })).questions.map(({ text }) => text);
    expect(await texts({ topics: ['trees'], toYear: 2021, difficulties: ['Hard'] })).toEqual([
      `${subject} Trees 1?`,
    ]);
    expect(await codeOf(student.practice.tryStart({ subject, selection: 'bookmarked' }))).toBe('no_match');

    for (const [id, bookmarked] of [
      [ids[0], true],
      [ids[1], true],
      [ids[0], false],
    ])
      succeeded(await student.put(`/api/practice/bookmarks/${id}`, { bookmarked }));
    const { questions } = await student.practice.start({ subject, selection: 'bookmarked' });
    expect(questions).toMatchObject([{ id: ids[1], bookmarked: true }]);
  });

  it('asks and marks typed, matching and ordering questions, and a passage together', async () => {
    const [student, subject] = [await newStudent(cloud), freshWord()];
    const library = libraryOf(author);
    const passage = `Read ${subject}.`;
    const words = ['one', 'two', 'three'];
    const written = [
      { kind: 'short', spellings: ['Prim'], passage },
      { kind: 'matching', pairs: words.map((right, at) => ({ left: `${at + 1}`, right })) },
      { kind: 'ordering', items: words, passage },
    ];
    for (const fields of written)
      succeeded(await library.save({ question: { ...fields, text: `${fields.kind} ${subject}?`, subject } }));
    await setAccess(author, subject, 'free');
    const set = await student.practice.start({ subject });
    const kinds = set.questions.map(({ kind }) => kind).join();
    expect(kinds).toContain('short,ordering');
    expect(JSON.stringify(set)).not.toMatch(/Prim|correctOptions/);

    for (const question of set.questions) {
      const answer = question.options ? words.flatMap((text) => optionsReading(question, text)) : ' prim ';
      const reply = await student.put(`/api/practice/sets/${set.id}/answers/${question.id}`, { answer });
      expect(reply.body).toMatchObject({ outcome: 'right' });
    }
  });

  it('loses a question that is made exam-only or deleted meanwhile', async () => {
    const [{ practice }, { subject, ids }] = [await newStudent(cloud), await openSubject(cloud, author)];
    const [set, timed] = [await practice.start({ subject }), await practice.start({ subject, minutes: 5 })];
    await libraryOf(author).edit([ids[0]], { set: { examOnly: true } });
    succeeded(await author.post('/api/staff/questions/deletions', { ids: [ids[1]] }));

    const secret = set.questions.find(({ id }) => id === ids[0]);
    expect(await codeOf(practice.answer(set, secret, 'right'))).toBe('question_withdrawn');
    expect((await practice.get(set)).body).toMatchObject({ withdrawn: 2, questions: [{ id: ids[2] }] });
    expect((await practice.finish(timed)).questions).toMatchObject([{ id: ids[2] }]);

    await libraryOf(author).edit([ids[0]], { set: { examOnly: false } });
    expect((await practice.get(timed)).body.questions).toMatchObject([{ id: ids[2] }]);
  });

  it("is timed by the server's clock, with no key before the end", async () => {
    const [student, { subject }] = [await newStudent(cloud), await openSubject(cloud, author)];
    const { practice } = student;
    const set = await practice.start({ subject, minutes: 2 });
    const change = (place, text, at) => {
      const question = set.questions[place];
      return { questionId: question.id, answer: optionsReading(question, text), at: set.now + at };
    };
    await practice.save(set, [change(0, 'right', 2), change(1, 'wrong', 2)]);
    await practice.save(set, [change(0, 'wrong', 1)]);
    expect((await practice.answer(set, set.questions[0], 'right')).status).toBe(400);
    expect(JSON.stringify((await practice.get(set)).body)).not.toMatch(/SECRET|correctOptions|outcome/);
    expect(await practice.count({ subject })).toMatchObject({ unseen: 3, wrong: 0 });

    cloud.clock.advance(3 * MINUTE);
    expect(await practice.topics(subject)).toMatchObject([{ right: 1, wrong: 1, left: 1 }]);
    expect((await practice.save(set, [change(2, 'right', 3)])).body).toEqual({ isFinished: true });
    const result = await practice.finish(set, [change(2, 'right', 3)]);
    expect(result.questions.map(({ outcome }) => outcome)).toEqual(['right', 'wrong', 'left']);
    expect(result.finishedAt).toBe(set.deadline);
  });

  it('marks the largest timed set in one go, and draws only so many questions an hour and a day', async () => {
    let student = await after(DAY - (cloud.clock.now() % DAY), await newStudent(cloud));
    const { subject } = await openSubject(cloud, author, { count: 40 });
    const request = { subject, count: 40, minutes: 30 };
    const set = await student.practice.start(request);
    const changes = set.questions.map((each) => ({
      questionId: each.id,
      answer: optionsReading(each, 'wrong'),
      at: set.now,
    }));
    await student.practice.finish(set, changes);
    expect(await student.practice.count({ subject })).toMatchObject({ wrong: 40 });

    const drawn = [];
    for (let hour = 0; hour < 3; hour++, student = await after(HOUR, student)) {
      drawn.push(0);
      while ((await student.practice.tryStart(request)).status === 200) drawn[hour] += 40;
    }
    expect(drawn).toEqual([240, 280, 40]);
  });
});

it('reports topics weakest first, under the labels that their questions have now', async () => {
  const student = await newStudent(cloud);
  const { practice } = student;
  const { subject } = await openSubject(cloud, author, { topics: ['Graphs', 'Heaps', 'Trees'] });
  await practice.answerAll({ subject, topics: ['Graphs'], count: 2 }, 'right');
  const { questions } = await practice.answerAll({ subject, topics: ['Trees'], count: 1 }, 'wrong');
  const summary = async (of) =>
    (await practice.topics(of)).map(({ name, right, wrong, total }) => [name, right, wrong, total]);
  expect(await summary(subject)).toEqual([
    ['Trees', 0, 1, 3],
    ['Graphs', 2, 0, 3],
    ['Heaps', 0, 0, 3],
  ]);
  expect((await student.get('/api/revision')).body).toMatchObject({ streak: 1, studiedToday: true });

  const other = await openSubject(cloud, author);
  await libraryOf(author).edit([questions[0].id], { set: { subject: other.subject, topic: 'Graphs' } });
  expect(await summary(other.subject)).toEqual([['Graphs', 0, 1, 4]]);
  expect(await summary(subject)).toContainEqual(['Trees', 0, 0, 2]);
});

describe('a wrong answer', () => {
  it('is a card that survives a correction, locks with its subject and goes with its question', async () => {
    let student = await newStudent(cloud);
    const { subject, ids } = await openSubject(cloud, author, { count: 4 });
    await student.practice.answerAll({ subject }, 'wrong');
    student = await after(DAY, student);
    const library = libraryOf(author);
    succeeded(await library.correct(ids[0], { text: 'Reworded?' }));
    const { cards } = await deckOf(student);
    const cardOf = (id) => cards.find(({ questionId }) => questionId === id);
    expect(cardOf(ids[0])).toMatchObject({
      text: 'Reworded?',
      courseName: subject,
      chapter: { name: 'Graphs' },
    });
    succeeded(await review(student, cardOf(ids[0]), 'right'));

    await library.edit([ids[1]], { set: { examOnly: true } });
    succeeded(await author.post('/api/staff/questions/deletions', { ids: [ids[2]] }));
    expect(await deckOf(student)).toMatchObject({ due: 1, cardCount: 2, cards: [{ questionId: ids[3] }] });
    expect((await review(student, cardOf(ids[1]), 'right')).status).toBe(404);

    await setAccess(author, subject, 'paid');
    expect(await deckOf(student)).toMatchObject({ due: 0, locked: 1, cards: [] });
    expect(await codeOf(review(student, cardOf(ids[3]), 'right'))).toBe('fuel_required');
    await setAccess(author, subject, 'closed');
    expect(await deckOf(student)).toMatchObject({ locked: 0, cardCount: 0 });
  });

  it('is one card when a quiz has the question too', async () => {
    let student = await newStudent(cloud);
    const { id, subject, quizId } = await quizInOpenSubject(cloud, author, 1);
    await sitChoosing(student, quizId, () => 'wrong');
    student = await after(DAY, student);
    await student.practice.answerAll({ subject }, 'wrong');
    expect(await deckOf(student)).toMatchObject({ due: 0, cardCount: 1 });
    expect((await student.get(`/api/revision/mastery/${id}`)).body.chapters).toMatchObject([{ due: 0 }]);

    student = await after(DAY, student);
    const { cards } = await deckOf(student);
    expect(cards).toHaveLength(1);
    succeeded(await review(student, cards[0], 'right'));
    expect(await deckOf(student)).toMatchObject({ due: 0, cardCount: 1 });
  });
});

describe('a seen key wins no leaderboard place', () => {
  const isRanked = async (student, quizId) =>
    (await (await sitChoosing(student, quizId, () => 'right'))()).ranked;

  it('from practice, before the attempt or during it', async () => {
    const { subject, quizId } = await quizInOpenSubject(cloud, author);
    const [before, during, onlyDrew] = [
      await newStudent(cloud),
      await newStudent(cloud),
      await newStudent(cloud),
    ];
    // More than the few history items that one small query reads.
    await before.practice.answerAll(
      { ...(await openSubject(cloud, author, { count: 12 })), count: 12 },
      'right',
    );
    await before.practice.answerAll({ subject, count: 1 }, null);
    await during.post('/api/attempts', { quizId });
    await during.practice.answerAll({ subject, count: 1 }, 'right');
    await onlyDrew.practice.start({ subject, minutes: 10 });

    const ranked = [];
    for (const student of [before, during, onlyDrew]) {
      const { willCount } = (await student.get(`/api/quizzes/${quizId}`)).body.levels[0];
      ranked.push([willCount, await isRanked(student, quizId)]);
    }
    expect(ranked).toEqual([
      [false, false],
      [false, false],
      [true, true],
    ]);
  });

  it("from another course's quiz, even one that has dropped the question since", async () => {
    const [student, { quizId, table, subject, again }] = [
      await newStudent(cloud),
      await quizInOpenSubject(cloud, author),
    ];
    const [second, third] = [
      await importQuiz(cloud, table.replaceAll('\nnew,', '\n,')),
      await importQuiz(cloud, table.replaceAll('\nnew,', '\n,').split('\n').toSpliced(2, 2).join('\n')),
    ];
    const other = await newStudent(cloud);
    expect([await isRanked(student, quizId), await isRanked(student, second.quizId)]).toEqual([true, false]);

    await isRanked(other, quizId);
    await again(subjectTable(subject).replaceAll('\nnew,', '\n,').split('\n').toSpliced(1, 1).join('\n'));
    await isRanked(other, quizId);
    expect(await isRanked(other, third.quizId)).toBe(false);
  });
});
