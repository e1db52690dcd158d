import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { DAY } from '#shared/time';
import { giveCoins, importTestCourse, sit } from '#test/attempts';
import { newCloud } from '#test/cloud';
import { freshWord, importQuestions, importQuiz, libraryOf } from '#test/library';
import { messageOf, newAuthor, succeeded } from '#test/studio';

let cloud;
beforeAll(async () => (cloud = await newCloud()));
afterAll(() => cloud.stop());

const HEADER = 'question,kind,a,b,c,match a,match b,match c,answer,passage';

const rowsOf = (
  word,
  { spellings = 'Secret OR गुप्त', first = 'Delhi', spare = 'Agra', order = 'CAB' } = {},
) => [
  `Say ${word},short,,,,,,,${spellings},`,
  `Match ${word},matching,India,Japan,,${first},Tokyo,${spare},,`,
  `Order ${word},ordering,two,three,one,,,,${order},`,
];

const tableOf = (rows) => [HEADER, ...rows].join('\n');

const RIGHT = { short: ' secret ', matching: ['Delhi', 'Tokyo'], ordering: ['one', 'two', 'three'] };
const WRONG = { short: 'Secrets', matching: ['Agra', 'Tokyo'], ordering: ['two', 'three', 'one'] };

const answerTo = ({ kind, options }, given) =>
  options ? given[kind].map((text) => options.find((option) => option.text === text)?.id ?? '') : given[kind];

async function start(quizId) {
  const student = await cloud.newUser();
  const attempt = succeeded(await student.post('/api/attempts', { quizId }));
  const path = `/api/attempts/${attempt.attemptId}`;
  const answers = (given) =>
    Object.fromEntries(attempt.questions.map((each) => [each.id, answerTo(each, given)]));
  const submit = async (given) =>
    succeeded(await student.post(`${path}/submit`, { answers: answers(given) }));
  return { student, attempt, path, answers, submit };
}

describe('short answers, matching and ordering', () => {
  let quizId;
  beforeAll(async () => ({ quizId } = await importQuiz(cloud, tableOf(rowsOf(freshWord())))));

  it('show no key until they are submitted, and keep what was saved', async () => {
    const { student, attempt, path, answers, submit } = await start(quizId);
    expect(JSON.stringify(attempt)).not.toMatch(/secret|pairs|spare|items|correct/i);

    const begun = answers({ short: 'sec ', matching: ['', 'Tokyo'], ordering: ['three', 'one'] });
    const changes = Object.entries(begun).map(([questionId, answer]) => ({
      questionId,
      answer,
      review: false,
      at: cloud.clock.now(),
    }));
    succeeded(await student.put(`${path}/answers`, { changes }));
    const { responses } = succeeded(await student.get(path));
    expect(responses).toMatchObject(
      Object.fromEntries(changes.map(({ questionId, answer }) => [questionId, { answer }])),
    );

    const { marks, review } = await submit(RIGHT);
    expect(marks).toBe(3);
    for (const each of review)
      expect(each.correctOptions ?? each.spellings).toEqual(each.options ? each.answer : ['Secret', 'गुप्त']);
  });

  it.each([
    ['short', 4, 'takes a text'],
    ['short', 'x'.repeat(201), 'answer'],
    ['matching', 'Delhi', 'takes a list'],
    ['ordering', ['nothing'], 'no such option'],
  ])('refuse for %s what is not an answer (%#)', async (kind, answer, message) => {
    const { student, attempt, path } = await start(quizId);
    const { id } = attempt.questions.find((each) => each.kind === kind);
    expect(await messageOf(student.post(`${path}/submit`, { answers: { [id]: answer } }))).toContain(message);
  });

  it('earn a certificate', async () => {
    const rows = Array.from({ length: 10 }, () => rowsOf(freshWord())).flat();
    const { id: courseId } = await importTestCourse(cloud, { 'test.csv': tableOf(rows) });
    const student = await cloud.newUser();
    await giveCoins(cloud, student.id, 60);
    const test = { ...succeeded(await student.post('/api/certifications', { courseId })), name: 'Asha Rao' };
    const result = await sit(cloud, student, test, 8);
    expect(result).toMatchObject({ right: 8, wrong: 2, passed: true });
    expect(result.review).toBeUndefined();
  });

  it('have their mistakes counted, and are regraded by a corrected spelling, pair and order', async () => {
    const word = freshWord();
    const own = await importQuiz(cloud, tableOf(rowsOf(word)));
    const [wronged, lucky] = [await start(own.quizId), await start(own.quizId)];
    expect([(await wronged.submit(WRONG)).marks, (await lucky.submit(RIGHT)).marks]).toEqual([0, 3]);
    const author = await cloud.newUser({ roles: ['author'] });
    const path = `/api/staff/attempts/banks/${own.quizId}`;
    const statistics = async () => succeeded(await author.get(`${path}/statistics`));
    const mistakes = Object.values((await statistics()).questions).map(
      ({ commonestWrong }) => commonestWrong.answer,
    );
    expect(new Set(mistakes)).toEqual(new Set(['`secrets`', 'India → Agra', 'two → three → one']));

    await own.again(
      tableOf(rowsOf(word, { spellings: 'Secret OR Secrets', first: 'Agra', spare: 'Delhi', order: 'ABC' })),
    );
    succeeded(await author.post(`${path}/regrade`));
    await expect.poll(async () => (await statistics()).regrade.status, { timeout: 30_000 }).toBe('done');

    const marksOf = async (sat) => succeeded(await sat.student.get(`${sat.path}/result`)).marks;
    expect([await marksOf(wronged), await marksOf(lucky)]).toEqual([3, 1]);
  });

  it('come back as cards, which are judged', async () => {
    const students = [await start(quizId), await start(quizId)];
    for (const { submit } of students) await submit(WRONG);
    cloud.clock.advance(DAY);
    const dues = [];
    for (const [at, given] of [RIGHT, WRONG].entries()) {
      const student = await cloud.newUser({ email: students[at].student.email });
      const { cards } = succeeded(await student.get('/api/revision/cards'));
      const review = (card) =>
        student.put(`/api/revision/cards/${card.id}/reviews`, {
          turn: card.turn,
          answer: answerTo(card, given),
        });
      dues.push([]);
      for (const card of cards) dues[at].push(Date.parse(succeeded(await review(card)).dueOn));
    }
    expect(dues.map(({ length }) => length)).toEqual([3, 3]);
    expect(Math.min(...dues[0])).toBeGreaterThan(Math.max(...dues[1]));
  });
});

describe('the questions on a passage', () => {
  const row = (text, passage = '') => `${text},,,,,,,,1,${passage}`;

  /** A quiz has the first three questions of a group, and only the library has the fourth. */
  async function newGroup() {
    const [word, author] = [freshWord(), await newAuthor(cloud)];
    const passage = `A tale of ${word}`;
    const quiz = await importQuiz(
      cloud,
      tableOf([
        row('Who?', passage),
        row(`Alone ${freshWord()}`),
        row('Where was it?', passage),
        row('For what reason?', passage),
      ]),
    );
    await importQuestions(cloud, tableOf([row('In which year did it end?', passage)]));
    const library = libraryOf(author);
    const inLibrary = async () => (await library.search({ q: word })).questions;
    const passagesIn = (questions) => questions.flatMap((each) => each.passage ?? []);
    const passages = async () => [
      ...passagesIn(await library.inBank(quiz.quizId)),
      ...passagesIn(await inLibrary()),
    ];
    async function saveFirst(change) {
      const [question] = await library.inBank(quiz.quizId);
      return author.send('POST', `/banks/${quiz.quizId}/questions`, {
        question: { ...question, ...change },
        replaces: question.stamp,
        as: 'correction',
      });
    }
    return { ...quiz, passage, library, inLibrary, passages, saveFirst };
  }

  it("are asked side by side, in the author's order", async () => {
    const { quizId, passage } = await newGroup();
    const { questions } = (await start(quizId)).attempt;
    const first = questions.findIndex((each) => each.passage);
    expect(questions.slice(first, first + 3)).toMatchObject(
      ['Who?', 'Where was it?', 'For what reason?'].map((text) => ({ text, passage })),
    );
  });

  it('all get its correction, from a bank or from the library, and keep their ids', async () => {
    const { passage, library, inLibrary, passages, saveFirst } = await newGroup();
    const ids = (await inLibrary()).map(({ id }) => id);

    succeeded(await saveFirst({ passage: `${passage}, mended` }));
    expect(await passages()).toEqual(Array(7).fill(`${passage}, mended`));

    succeeded(await library.correct(ids[0], { passage: `${passage}, twice` }));
    expect(await passages()).toEqual(Array(7).fill(`${passage}, twice`));
    expect((await inLibrary()).map(({ id }) => id)).toEqual(ids);
  });

  it("keep it when one of them moves to another group's, or when a correction is too long for one", async () => {
    const [{ passage, passages, saveFirst }, other] = [await newGroup(), await newGroup()];
    expect(await messageOf(saveFirst({ passage: 'x'.repeat(9980) }))).toContain(
      '"In which year did it end?" would be over',
    );

    succeeded(await saveFirst({ text: 'Who else?', passage: other.passage }));
    expect(await passages()).toEqual([other.passage, ...Array(5).fill(passage)]);
  });
});
