import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { importTestCourse, questionsTable } from '#test/attempts';
import { academy } from '#test/cli';
import { sharedCloud } from '#test/cloud';
import { importInto, outlineOf, picture, writeFiles } from '#test/course-files';

let cloud;
beforeAll(async () => (cloud = await sharedCloud()));

const start = async (quizId, level = 1) =>
  (await (await cloud.newUser()).post('/api/attempts', { quizId, level })).body;

describe('importing questions', () => {
  it('publishes quizzes and an offer, which neither a repeat nor a lone table disturbs', async () => {
    const { id, name, folder, quizId } = await importTestCourse(cloud);
    const again = [
      await importInto(cloud, folder),
      await importInto(cloud, join(folder, 'lectures.csv'), { course: name }),
    ];
    const { offers } = (await cloud.visitor.get('/api/public/certifications')).body;

    expect(again.map(({ outcome }) => outcome)).toEqual(['unchanged', 'unchanged']);
    expect(await outlineOf(cloud, id)).toMatchObject({
      certification: true,
      quizCount: 2,
      chapters: [{ items: [{}, { id: quizId, kind: 'quiz' }] }, {}],
    });
    expect(offers.find(({ course }) => course.id === id)).toMatchObject({
      price: 60,
      minutes: 20,
      variant: 1,
      signatures: [{ title: 'Instructor' }, {}],
    });
  });

  it.each([
    [
      'a bank under three times its test',
      { 'test.csv': questionsTable(29, 'T') },
      'course.yaml',
      3,
      'needs a bank of 30',
    ],
    [
      'a question that a quiz gives away',
      { 'quiz.csv': questionsTable(1, 'T') },
      'test.csv',
      2,
      'A quiz or a test has this question',
    ],
    [
      'an unknown chapter',
      { 'test.csv': `${questionsTable(30, 'T')}\nX,,,,,1,,,Other` },
      'test.csv',
      32,
      'no chapter "Other"',
    ],
    [
      'a missing picture',
      { 'test.csv': `${questionsTable(30, 'T')}\n![](no.png),,,,,1` },
      'test.csv',
      32,
      '"no.png" is missing',
    ],
    [
      'a picture from elsewhere',
      { 'test.csv': `${questionsTable(30, 'T')}\n![](../a.png),,,,,1` },
      'test.csv',
      32,
      'outside the course',
    ],
  ])('refuses %s', async (_, files, file, line, message) => {
    expect((await importTestCourse(cloud, files)).problems).toEqual([
      { file, line, message: expect.stringContaining(message) },
    ]);
  });

  it('serves a picture by its hash, and leaves code as it is', async () => {
    const { quizId } = await importTestCourse(cloud, {
      'quiz.csv': 'question,answer\n`![x](y)` ![Red](red.png),1',
      'red.png': await picture('red'),
    });
    const [, address] = /^`!\[x\]\(y\)` !\[Red\]\((\/figure\/[0-9a-f]{16}\.webp)\)$/.exec(
      (await start(quizId)).questions[0].text,
    );

    expect((await fetch(cloud.url + address)).headers.get('content-type')).toBe('image/webp');
    expect((await fetch(`${cloud.url}/figure/`)).ok).toBe(false);
  });

  it('keeps each level to its own questions, and "none of the above" in its place', async () => {
    const { quizId } = await importTestCourse(cloud, {
      'quiz.csv': 'question,a,b,c,d,answer,level\nHard,p,q,r,None of the above,D,2',
    });
    expect((await start(quizId)).error.code).toBe('not_found');
    expect((await start(quizId, 2)).questions[0].options.map(({ text }) => text)).toEqual([
      'p',
      'q',
      'r',
      'None of the above',
    ]);
  });

  it('stores a bank that is larger than one item', async () => {
    const { quizId } = await importTestCourse(cloud, { 'quiz.csv': questionsTable(120, 'प'.repeat(3000)) });
    expect(new Set((await start(quizId)).questions.map(({ text }) => text)).size).toBe(100);
  });
});

it('inspects a file, printing the good questions beside the problems', async () => {
  const folder = writeFiles({ 'bank.gift': 'Discuss. {}\n\nHow many? {#4..6}' });
  const { code, stdout } = await academy(['inspect', join(folder, 'bank.gift'), '--as', 'questions']);

  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    questions: [{ kind: 'numeric', text: 'How many?', range: [4, 6] }],
    problems: [{ line: 1 }],
  });
});

it('prints what a student is shown, and warns of a picture that is not beside the file', async () => {
  const folder = writeFiles({
    'bank.csv': 'question,a,b,answer\n2*3 ![Red](red.png),m<sup>2</sup>,![](no.png),A OR B',
    'red.png': await picture('red'),
  });
  const { code, stdout } = await academy([
    'inspect',
    join(folder, 'bank.csv'),
    '--as',
    'questions',
    '--html',
  ]);

  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    questions: [
      {
        html: expect.stringMatching(/^<p>2\*3 <img src="\/figure\/\w+\.webp" alt="Red"><\/p>$/),
        options: [{ html: '<p>m<sup>2</sup></p>' }, {}],
        alsoAccepted: [{ options: [1] }],
      },
    ],
    warnings: [{ line: 2, message: expect.stringContaining('"no.png" is missing') }],
  });
});
