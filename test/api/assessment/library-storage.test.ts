import { afterAll, beforeAll, expect, it } from 'vitest';
import { loadSearchableLibrary } from '#functions/assessment/library/index';
import { findSnapshotPointer, findState } from '#functions/assessment/library/store';
import { loadBank, makeBank, putBank, storeBank } from '#functions/assessment/questions/index';
import { deleteFilesUnder } from '#functions/platform/files';
import { Runtime } from '#functions/platform/runtime';
import { put, queryAll, transact } from '#functions/platform/table/index';
import { enqueue } from '#functions/platform/tasks/store';
import { MAX_FILE_QUESTIONS, MAX_LIBRARY_QUESTIONS } from '#shared/assessment/library/limits';
import { newCloud } from '#test/cloud';
import { freshWord, importQuestions, importQuiz, libraryOf } from '#test/library';
import { newAuthor, question } from '#test/studio';

let cloud, library;
beforeAll(async () => {
  cloud = await newCloud();
  library = libraryOf(await newAuthor(cloud));
});
afterAll(() => cloud.stop());

const inNewInstance = (work) => new Runtime(cloud.operator.options).run(work);

const table = (count) =>
  `question,answer\n${Array.from({ length: count }, () => `${freshWord()},1`).join('\n')}`;

const setState = (state) =>
  cloud.run(() => transact([put({ ...state, pk: 'LIBRARY', sk: 'STATE', type: 'libraryState' })]));

it('loses nothing when two imports and several authors write at once', async () => {
  const saves = Array.from({ length: 5 }, () => library.save({ question: question(freshWord()) }));
  await Promise.all([importQuestions(cloud, table(70)), importQuestions(cloud, table(70)), ...saves]);

  expect([(await library.search({})).total, (await cloud.run(findState)).total]).toEqual([145, 145]);
});

it('reads the same from a snapshot and its log, from the log alone, and after a restore', async () => {
  const contents = async () => {
    const { rows } = await loadSearchableLibrary();
    return JSON.parse(JSON.stringify([...rows.values()]));
  };
  await importQuestions(cloud, table(3));
  const restorePoint = await cloud.run(findState);
  await importQuestions(cloud, table(2));
  await cloud.run(() => transact([enqueue('snapshotLibrary', {})]));
  await cloud.functions.idle();
  await importQuestions(cloud, table(1));
  const expected = await cloud.run(contents);

  expect((await cloud.run(findSnapshotPointer)).sequence).toBe(restorePoint.sequence + 1);
  expect(await inNewInstance(contents)).toEqual(expected);
  await cloud.run(() => deleteFilesUnder('library/'));
  expect(await inNewInstance(contents)).toEqual(expected);

  // The studio's instance last saw the history that the restore abandons.
  await library.search({});
  await setState(restorePoint);
  for (let imports = 0; imports < 3; imports++) await importQuestions(cloud, table(4));
  expect((await library.search({})).total).toBe(restorePoint.total + 12);
});

it('refuses a question past the limit of the library, and a file past its own', async () => {
  const state = await cloud.run(findState);
  await setState({ ...state, total: MAX_LIBRARY_QUESTIONS });
  const { body } = await library.save({ question: question(freshWord()) });
  const reports = [await importQuestions(cloud, table(1)), await importQuiz(cloud, table(1))];
  await setState(state);

  for (const { message } of [body.error, ...reports.map(({ problems }) => problems[0])])
    expect(message).toMatch('at most 100,000 questions');
  const { problems } = await importQuestions(
    cloud,
    `question,answer\n${'Q,1\n'.repeat(MAX_FILE_QUESTIONS + 1)}`,
  );
  expect(problems[0].message).toMatch('the limit is 10000');
});

it('stores an edited bank as a small patch, which any instance reads back, also when an edit is undone', async () => {
  const listed = (text) => ({ ...question(text), id: text.padEnd(32, '0') });
  const [a, b, c, d] = ['a', 'b', 'c', 'd'].map(listed);
  const banks = [
    [a, b, c],
    [a, d, c],
    [c, a],
    [a, d, c],
    [a, b, c],
    [a, b, c, d],
  ].map(makeBank);
  await cloud.run(async () => {
    await transact(putBank(banks[0]));
    for (const [at, bank] of banks.slice(1).entries()) await storeBank(bank, banks[at].version);
  });

  for (const { version, questions } of banks)
    expect(await inNewInstance(() => loadBank(version))).toEqual(questions);
  const stored = await cloud.run(() =>
    queryAll({ pk: `BANK#${banks[0].version}`, prefix: `PATCH#${banks[1].version}` }),
  );
  expect(stored[0].patch).toEqual([[0, 1], d, [2, 3]]);
});
