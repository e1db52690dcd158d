import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { importTestCourse, questionsTable } from '#test/attempts';
import { academy } from '#test/cli';
import { sharedCloud } from '#test/cloud';
import { writeFiles } from '#test/course-files';
import { freshWord, importQuestions, importQuiz, libraryOf, sitChoosing } from '#test/library';
import { setAccess } from '#test/practice';
import { scratchFolder } from '#test/scratch';
import { messageOf, newAuthor, question, succeeded } from '#test/studio';

let cloud, author, library;
beforeAll(async () => {
  cloud = await sharedCloud();
  author = await newAuthor(cloud);
  library = libraryOf(author);
});

const archive = (subject) => `question,a,b,answer,subject,topic,year,tags,marks
<p>How many <b>edges</b> has a tree of ${subject}?</p>,n,n - 1,B,${subject},Graphs,2014,"Trees, Easy ones",2
Which walk of ${subject} uses a queue?,Breadth first,Depth first,A,${subject},graphs,2016,,
Is a bipartite ${subject} free of odd cycles?,Yes,No,A,${subject},Graphs,2019,trees,
Which sort of ${subject} is stable?,Merge,Heap,A,${subject},Sorting,2019,,`;

async function newArchive() {
  const subject = freshWord();
  await importQuestions(cloud, archive(subject));
  const { questions } = await library.search({ subject });
  return { subject, questions, ids: questions.map(({ id }) => id) };
}

const countsOf = ({ added, updated, unchanged, duplicates }) => [added, updated, unchanged, duplicates];

describe('searching', () => {
  let subject, ids;
  beforeAll(async () => ({ subject, ids } = await newArchive()));

  it.each([
    [{ topic: 'GRAPHS' }, [0, 1, 2]],
    [{ topic: 'Graphs', fromYear: 2015 }, [1, 2]],
    [{ year: 2019, q: '' }, [2, 3]],
    [{ year: '', toYear: 2014 }, [0]],
    [{ tag: 'Trees' }, [0, 2]],
    [{ q: 'TREE edge' }, [0]],
    [{ q: 'breadth' }, [1]],
    [{ q: 'edges queue' }, []],
    [{ order: 'newest', topic: 'Graphs' }, [2, 1, 0]],
  ])('by %j finds the questions %j', async (filter, places) => {
    const { questions, total } = await library.search({ subject, ...filter });
    expect([questions.map(({ id }) => id), total]).toEqual([places.map((at) => ids[at]), places.length]);
  });

  it('counts a topic once, however it is spelt', async () => {
    const { topics } = succeeded(await author.get('/api/staff/questions/labels'));
    expect(topics.filter((topic) => topic.subject === subject)).toMatchObject([
      { name: 'Graphs', count: 3 },
      { name: 'Sorting', count: 1 },
    ]);
  });
});

describe('an import', () => {
  it('counts what is added, updated, unchanged and repeated, and a dry run stores nothing', async () => {
    const { subject } = await newArchive();
    const row = `A fifth on ${subject},x,y,A,${subject},,,,`;
    const table = `${archive(subject).replace('Merge,Heap,A', 'Merge,Heap,B')}\n${row}\n${row}`;

    expect(countsOf(await importQuestions(cloud, table, { dryRun: true }))).toEqual([1, 1, 3, 1]);
    expect(countsOf(await importQuestions(cloud, table))).toEqual([1, 1, 3, 1]);
    expect(countsOf(await importQuestions(cloud, table))).toEqual([0, 0, 5, 1]);
  });

  it('does not undo a correction when an old file is imported again', async () => {
    const { subject, ids } = await newArchive();
    await library.correct(ids[1], { text: `Which search of ${subject} uses a queue?` });
    await library.correct(ids[2], { alsoAccepted: [{ options: [1] }] });

    expect(countsOf(await importQuestions(cloud, archive(subject)))).toEqual([0, 0, 2, 2]);
    expect((await library.search({ subject })).questions.map(({ version }) => version)).toEqual([1, 2, 2, 1]);
  });

  it('proposes a near match, which is a correction only once it is accepted', async () => {
    const { subject, ids } = await newArchive();
    const table = `question,a,b,answer\nWhich sorting of ${subject} is stable?,Merge,Heap,A`;

    expect(await importQuestions(cloud, table, { dryRun: true })).toMatchObject({
      added: 1,
      matches: [{ id: ids[3], line: 2 }],
    });
    expect(await importQuestions(cloud, table, { corrections: [ids[3]] })).toMatchObject({
      added: 0,
      updated: 1,
    });
    expect((await library.get(ids[3])).question).toMatchObject({
      text: expect.stringContaining('sorting'),
      topic: 'Sorting',
    });
  });

  it('stores nothing from a file with a problem, such as a copied id', async () => {
    const { subject, ids } = await newArchive();
    const { problems } = await importQuestions(
      cloud,
      `id,question,answer\n${ids[0]},One ${subject},1\n${ids[0]},Two,2`,
    );
    expect(problems).toMatchObject([{ line: 3, message: expect.stringContaining('Line 2 has the same id') }]);
    expect((await library.get(ids[0])).question.version).toBe(1);
  });

  it("ignores another system's ids, which repeat from file to file", async () => {
    const subject = freshWord();
    for (const text of ['What is a stack?', 'How deep is this heap of ours?'])
      await importQuestions(cloud, `id,question,answer,subject\n1,${text} ${freshWord()},1,${subject}`);
    expect((await library.search({ subject })).total).toBe(2);
  });

  it('runs from the command line, and honours the ids of an export however a row is reworded', async () => {
    const subject = freshWord();
    const run = (...args) => academy(['questions', ...args, '--data', cloud.dataFolder]);
    const file = join(writeFiles({ 'archive.csv': archive(subject) }), 'archive.csv');
    expect(JSON.parse((await run('import', file, '--json')).stdout)).toMatchObject({
      added: 4,
      problems: [],
    });

    const folder = scratchFolder();
    await run('export', folder, '--subject', subject);
    const exported = readFileSync(join(folder, 'questions-1.csv'), 'utf8');
    const reworded = exported.replace(
      `Which sort of ${subject} is stable?`,
      'Pick the one that keeps ties in order',
    );

    // Marked since the export, which must not unmark it.
    await library.edit([(await library.search({ subject })).questions[0].id], { set: { examOnly: true } });

    expect(countsOf(await importQuestions(cloud, reworded))).toEqual([0, 1, 3, 0]);
    expect(await library.texts({ subject, topic: 'Sorting' })).toEqual([
      'Pick the one that keeps ties in order',
    ]);
  });
});

describe('saving a question', () => {
  it('keeps each version, with its author', async () => {
    const { id } = succeeded(await library.save({ question: question(freshWord()) }));
    await library.correct(id, { solution: 'Because' });
    await library.correct(id, { topic: 'Only a label' });

    const { versions } = succeeded(await author.get(`/api/staff/questions/${id}/versions`));
    expect(versions.map(({ version, question: { solution } }) => [version, solution])).toEqual([
      [2, 'Because'],
      [1, undefined],
    ]);
  });

  it("adds nothing when it is repeated, and refuses a twin or someone else's change", async () => {
    const written = question(freshWord());
    const [first, second] = await Promise.all([1, 2].map(() => library.save({ question: written })));
    const { id, stamp } = (await library.get(first.body.id)).question;
    expect(second.body.id).toBe(id);
    expect(await messageOf(library.save({ question: { ...written, solution: 'Other' } }))).toMatch(
      'reads the same',
    );

    await library.correct(id, { solution: 'Theirs' });
    const stale = await library.save({
      question: { ...written, solution: 'Mine' },
      replaces: { id, stamp, as: 'correction' },
    });
    expect(stale.body.error.code).toBe('edit_conflict');
  });
});

it('changes labels in bulk without making versions, and deletes only what no course uses', async () => {
  const { subject, ids } = await newArchive();
  const { quizId } = await importQuiz(cloud, archive(subject).split('\n').slice(0, 2).join('\n'));

  const edit = { set: { source: 'GATE', year: null }, addTags: ['Revised'], removeTags: ['TREES'] };
  expect([await library.edit(ids, edit), await library.edit(ids, edit)]).toEqual([
    { changed: 4 },
    { changed: 0 },
  ]);
  expect(await library.inBank(quizId)).toMatchObject([
    { id: ids[0], source: 'GATE', tags: ['Easy ones', 'Revised'] },
  ]);

  expect(succeeded(await author.post('/api/staff/questions/deletions', { ids }))).toEqual({
    deleted: 3,
    inUse: 1,
  });
  expect((await library.search({ subject })).questions).toMatchObject([{ version: 1, useCount: 1 }]);
  expect((await importQuestions(cloud, archive(subject))).added).toBe(3);
});

it('makes a quiz from a filter', async () => {
  const { subject, ids } = await newArchive();
  await library.edit([ids[1]], { set: { examOnly: true } });
  const { id } = await author.newCourse();
  const [bankId] = await author.add(id, { type: 'addQuiz', id: `${id}_1` });
  const add = (some) => author.send('POST', `/banks/${bankId}/library-questions`, { ids: some });
  const query = new URLSearchParams({ subject, topic: 'Graphs', sample: 10, forBank: bankId });

  const chosen = succeeded(await author.get(`/api/staff/questions/ids?${query}`)).ids;

  expect([(await add(chosen)).body, (await add(chosen)).body]).toEqual([{ added: 2 }, { added: 0 }]);
  expect(await messageOf(add([ids[1]]))).toMatch('exam-only');
  expect((await library.inBank(bankId)).find((each) => each.id === ids[0])).toMatchObject({ marks: 2 });
  await author.publish(id);
  expect((await (await sitChoosing(await cloud.newUser(), bankId, () => 'Yes'))()).right).toBe(1);
  expect((await library.get(ids[0])).uses).toMatchObject([{ bankId, state: 'published' }]);
});

it("counts the other quizzes that list a quiz's question", async () => {
  const table = archive(freshWord());
  const { quizId } = await importQuiz(cloud, table);
  const otherUses = async () => (await library.inBank(quizId)).map((each) => each.otherUses);

  expect(await otherUses()).toEqual([0, 0, 0, 0]);
  await importQuiz(cloud, table.split('\n').slice(0, 2).join('\n'));
  expect(await otherUses()).toEqual([1, 0, 0, 0]);
});

it('samples nothing for a certification that practice shows', async () => {
  const [{ subject }, { id }] = [await newArchive(), await author.newCourse()];
  await author.edit(id, { type: 'addCertification' });
  const addable = async () =>
    succeeded(await author.get(`/api/staff/questions/ids?subject=${subject}&forBank=${id}`)).total;

  expect(await addable()).toBe(4);
  await setAccess(author, subject, 'free');
  expect(await addable()).toBe(0);
});

describe('an exam-only question', () => {
  const asked = async (quizId) =>
    (await (await cloud.newUser()).post('/api/attempts', { quizId })).body.questions.length;

  it('leaves every published quiz at once, and comes back when it is unmarked', async () => {
    const { subject, ids } = await newArchive();
    const { quizId } = await importQuiz(cloud, archive(subject));

    await library.edit([ids[0]], { set: { examOnly: true } });
    expect(await asked(quizId)).toBe(3);
    expect((await author.get(`/api/quizzes/${quizId}`)).body.levels[0].questionCount).toBe(3);
    await library.edit([ids[0]], { set: { examOnly: false } });
    expect(await asked(quizId)).toBe(4);
  });

  it('is one that any of its repeated rows marks', async () => {
    const subject = freshWord();
    const rows = ['', 'yes', 'no'].map((mark) => `Count ${subject},1,${subject},${mark}`);
    await importQuestions(cloud, ['question,answer,subject,exam_only', ...rows].join('\n'));
    expect((await library.search({ subject })).questions).toMatchObject([{ examOnly: true }]);
  });

  it("is not made of a quiz's question by adding that to a certification", async () => {
    const { subject, ids } = await newArchive();
    const { id, quizId } = await importQuiz(cloud, archive(subject));
    await author.add(id, { type: 'addCertification' });

    const refusal = author.send('POST', `/banks/${id}/library-questions`, { ids });

    expect(await messageOf(refusal)).toMatch('A quiz has one of these questions');
    expect(await asked(quizId)).toBe(4);
  });

  it("is any question of a certification, in another course's quiz too, and stays one when it leaves", async () => {
    const label = freshWord();
    const { id } = await importTestCourse(cloud, { 'test.csv': questionsTable(30, label) });
    const { quizId, warnings } = await importQuiz(
      cloud,
      `${questionsTable(1, label)}\n${freshWord()},x,y,,,A,,,`,
    );
    expect(warnings).toMatchObject([{ line: 2, message: expect.stringContaining('exam-only') }]);
    expect(await asked(quizId)).toBe(1);

    const { id: secretId } = (await library.inBank(id))[1];
    expect(await library.edit([secretId], { set: { examOnly: false } })).toEqual({ changed: 0 });
    await author.edit(id, { type: 'remove', id, stamp: (await author.course(id)).certification.stamp });
    await author.publish(id);
    await expect
      .poll(async () => (await library.get(secretId)).question)
      .toMatchObject({ useCount: 0, examOnly: true });
  });
});
