import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, it } from 'vitest';
import { loadBank, makeBank, putBank } from '#functions/assessment/questions/index';
import { transact } from '#functions/platform/table/index';
import { importTestCourse } from '#test/attempts';
import { sharedCloud } from '#test/cloud';
import { importInto, picture, writeFiles } from '#test/course-files';
import { messageOf, newAuthor, question, succeeded } from '#test/studio';

let cloud, author;
beforeAll(async () => {
  cloud = await sharedCloud();
  author = await newAuthor(cloud);
});

const listed = async (bankId) => succeeded(await author.send('GET', `/banks/${bankId}`)).items;

async function importFile(bankId, table, { batch = randomUUID(), ...request } = {}) {
  const file = await author.upload('more.csv', table, 'questions', batch);
  return succeeded(
    await author.send('POST', `/banks/${bankId}/imports`, {
      ...file,
      dryRun: false,
      replace: false,
      ...request,
    }),
  );
}

/** `answers` has, by a question's text, the texts of the options to tick, or a number. */
async function sit(test, answers, student) {
  const user = student ?? (await cloud.newUser());
  const { attemptId, questions } = (await user.post('/api/attempts', test)).body;
  const given = questions.map(({ id, text, options }) => [
    id,
    options?.flatMap((option) => (answers[text]?.includes(option.text) ? option.id : [])) ??
      answers[text] ??
      null,
  ]);
  await user.post(`/api/attempts/${attemptId}/submit`, { answers: Object.fromEntries(given) });
  return async () => (await user.get(`/api/attempts/${attemptId}/result`)).body;
}

describe("an examiner's keys", () => {
  const KEYS = `question,a,b,c,answer,marks,negative marks
Dropped,x,y,z,MTA,,
Either,x,y,z,A OR C,4,1
Sets,x,y,z,A;B OR B;C,,
Root,,,,-2 OR 2,0.5,`;

  it.each([
    [{ Either: ['z'], Sets: ['y', 'z'], Root: 2 }, 4, 6.5],
    [{ Dropped: ['y'], Either: ['x'], Sets: ['x', 'y'], Root: -2 }, 4, 6.5],
    [{ Either: ['y'], Sets: ['x', 'y', 'z'], Root: 0 }, 1, 0],
  ])('mark %j', async (answers, plain, asInGate) => {
    const { id, quizId } = await importTestCourse(cloud, { 'quiz.csv': KEYS });
    succeeded(
      await author.edit(id, {
        type: 'item',
        id: quizId,
        set: { marking: 'gate' },
        was: { marking: 'negative' },
      }),
    );
    await author.publish(id);

    expect((await (await sit({ quizId }, answers))()).marks).toBe(plain);
    expect((await (await sit({ quizId, level: 2 }, answers))()).marks).toBe(asInGate);
  });

  it.each([
    [{ alsoAccepted: [{ options: [1] }] }, [1, 1, 0, 0]],
    [
      { kind: 'multiple', options: ['x', 'y', 'z'].map((text) => ({ text, correct: text !== 'z' })) },
      [1, 1, 0, 0],
    ],
    [{ marksToAll: true }, [1, 1, 1, 1]],
  ])('are regraded once the editor saves %j', async (change, marks) => {
    const { id, quizId } = await importTestCourse(cloud, { 'quiz.csv': 'question,a,b,c,answer\nQ,x,y,z,A' });
    const results = await Promise.all([['x'], ['y'], ['z'], []].map((Q) => sit({ quizId }, { Q })));
    const [saved] = await listed(quizId);
    succeeded(
      await author.send('POST', `/banks/${quizId}/questions`, {
        question: { ...saved, ...change },
        replaces: saved.stamp,
      }),
    );
    await author.publish(id);

    await author.post(`/api/staff/attempts/banks/${quizId}/regrade`);

    const marksNow = () => Promise.all(results.map(async (result) => (await result()).marks));
    await expect.poll(marksNow, { timeout: 30_000 }).toEqual(marks);
  });

  it('may be far beyond the safe integers', async () => {
    const { quizId } = await importTestCourse(cloud, {
      'quiz.csv': 'question,answer\nMole,6×10^23 to 6.1×10^23',
    });
    const { review } = await (await sit({ quizId }, { Mole: 6.02e23 }))();
    expect(review).toMatchObject([{ outcome: 'right', answer: 6.02e23, range: [6e23, 6.1e23] }]);
  });

  it('are refused by the editor where they name no option', async () => {
    const { quizId } = await importTestCourse(cloud);
    const faulty = question('Q', { alsoAccepted: [{ options: [5] }] });
    expect(await messageOf(author.send('POST', `/banks/${quizId}/questions`, { question: faulty }))).toMatch(
      'does not have',
    );
  });
});

it("keeps options in the author's order until shuffling is on, and then those that refer to others", async () => {
  const letters = 'p,q,r,s,t,u,v,w,x';
  const table = `question,a,b,c,d,e,f,g,h,i,j,answer,keep order\nFree,${letters},y,A,\nBoth,${letters},Both A & B,J,\nKept,${letters},y,A,yes`;
  const { id, quizId } = await importTestCourse(cloud, { 'quiz.csv': table });
  async function inOrder() {
    const { questions } = (await (await cloud.newUser()).post('/api/attempts', { quizId })).body;
    return questions
      .flatMap(({ text, options }) =>
        options
          .map((option) => option.text)
          .join()
          .startsWith(letters)
          ? text
          : [],
      )
      .toSorted();
  }
  expect(await inOrder()).toEqual(['Both', 'Free', 'Kept']);

  succeeded(
    await author.edit(id, {
      type: 'item',
      id: quizId,
      set: { shuffleOptions: true },
      was: { shuffleOptions: false },
    }),
  );
  await author.publish(id);

  // A shuffle leaves ten options as they were once in 3.6 million, so it is given more than one try.
  await expect.poll(inOrder).toEqual(['Both', 'Kept']);
});

describe('a file of corrected keys', () => {
  const FULL = 'question,a,b,answer,solution,topic\nQ,x,y,A,Because,Graphs';
  const CORRECTED = 'question,a,b,answer\nQ,x,y,B';
  const KEPT = [{ options: [{ correct: false }, { correct: true }], solution: 'Because', topic: 'Graphs' }];

  it('leaves alone what it has no column for, in the studio and in a folder', async () => {
    const { quizId, paidQuizId, folder } = await importTestCourse(cloud, { 'quiz.csv': FULL });

    await importInto(cloud, writeFiles({ 'quiz.csv': CORRECTED }, folder));
    await importFile(paidQuizId, CORRECTED, { replace: true });

    expect(await listed(quizId)).toMatchObject(KEPT);
    expect(await listed(paidQuizId)).toMatchObject(KEPT);
  });

  it('clears a solution whose cell is empty', async () => {
    const { quizId } = await importTestCourse(cloud, { 'quiz.csv': FULL });
    await importFile(quizId, 'question,a,b,answer,solution\nQ,x,y,A,');
    expect((await listed(quizId))[0].solution).toBeUndefined();
  });
});

it('previews what a dry run read, in pages, with its pictures and its warnings', async () => {
  const { quizId } = await importTestCourse(cloud);
  const { batch } = await author.upload('map.png', await picture('blue'), 'picture');
  const preview = async (query = '') =>
    (await author.send('GET', `/uploads/${batch}/questions${query}`)).body;
  expect((await preview()).error.code).toBe('not_found');
  const rows = Array.from({ length: 20 }, (_, n) => `Plain ${n},1`);
  const table = ['question,answer', '<p><img src=map.png></p>,1', ...rows, '$\\nosuch$,2', '![](lost.png),3'];

  const { problems } = await importFile(quizId, table.join('\n'), { batch, dryRun: true });

  const first = await preview();
  expect(problems).toMatchObject([{ line: 24, message: expect.stringContaining('"lost.png" is missing') }]);
  expect(first).toMatchObject({ total: 23, withWarnings: 2 });
  expect((await preview(`?cursor=${first.cursor}`)).items.map(({ number }) => number)).toEqual([21, 22, 23]);
  expect((await preview('?only=warnings')).items).toMatchObject([
    { line: 23, question: { range: [2, 2] }, findings: [expect.stringContaining('cannot be drawn')] },
    { line: 24 },
  ]);
  expect((await fetch(cloud.url + /\/figure\/\w+\.webp/.exec(first.items[0].question.text)[0])).ok).toBe(
    true,
  );
  expect(await listed(quizId)).toHaveLength(6);
});

it('draws as HTML a stored question that is HTML from end to end, and no other', async () => {
  const bank = makeBank([question('<p>m<sup>2</sup></p>'), question('What does <p> do?')]);
  const loaded = await cloud.run(() => transact(putBank(bank)).then(() => loadBank(bank.version)));
  expect(loaded.map(({ format }) => format)).toEqual(['html', undefined]);
});
