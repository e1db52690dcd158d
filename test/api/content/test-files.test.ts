import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { exportCourse, findExportable } from '#functions/content/import/export/export-course';
import { createExportFolder } from '#infra/course-on-disk';
import { newCloud } from '#test/cloud';
import { freshName, importInto, outlineOf, writeFiles } from '#test/course-files';
import { scratchFolder } from '#test/scratch';
import { newAuthor, succeeded } from '#test/studio';
import { newCandidate, paperTable } from '#test/tests';
import { describeOutcome } from '../../../bin/commands/import-output';

let cloud, author;
beforeAll(async () => {
  cloud = await newCloud();
  author = await newAuthor(cloud);
});
afterAll(() => cloud.stop());

const LECTURES = 'chapter,title,url\nBasics,One,aaaaaaaaaaa';

const folderOf = (chapters, files = {}, name = freshName()) =>
  writeFiles({
    'mock1.csv': paperTable(6),
    'mock2.csv': paperTable(4),
    'course.yaml': `name: ${name}\nchapters:\n${chapters}`,
    ...files,
  });

async function imported(path, options) {
  const report = await importInto(cloud, path, options);
  expect(report.problems).toEqual([]);
  return report;
}

const itemsOf = async (id) =>
  (await outlineOf(cloud, id)).chapters.flatMap(({ name, items }) =>
    items.map((item) => `${name}: ${item.id.slice(id.length + 1)} ${item.name}`),
  );

async function expectRoundTrip(id) {
  const folder = scratchFolder();
  const target = await createExportFolder(folder);
  await cloud.run(async () => exportCourse((await findExportable(id)).course, target));
  expect(await imported(folder)).toMatchObject({ outcome: 'unchanged', courseId: id });
  return folder;
}

it('imports a course of only tests', async () => {
  const report = await imported(
    folderOf(`  - name: Mocks        # a course may have no lectures
    tests:
      - { name: Mock 1, file: mock1.csv, pattern: gate, minutes: 180, paid: no,
          opens: 2027-01-10T09:30:00+05:30, closes: 2027-01-10T21:30:00+05:30 }`),
  );
  expect(describeOutcome(report, true)).toMatch(/: 1 test in 1 chapter\.$/);
  expect((await cloud.visitor.get(`/api/public/tests/${report.courseId}_1_t1`)).body).toMatchObject({
    name: 'Mock 1',
    paid: false,
    minutes: 180,
    maxMarks: 9,
    opensAt: Date.parse('2027-01-10T04:00Z'),
    closesAt: Date.parse('2027-01-10T16:00Z'),
  });
  await expectRoundTrip(report.courseId);
});

it('reads every setting, and exports them with what the studio has changed', async () => {
  const marked = 'question,a,b,answer,exam_only\nIs this open?,yes,no,A,\nIs this kept back?,yes,no,A,yes';
  const { courseId } = await imported(
    folderOf(
      `  - name: Basics
    tests:
      - File: mock1.csv
        Pattern: JEE Mains
        position: 1
        paid: yes
        opens: 2077-01-10 9:30 am
        closes: 2077-01-10 21:30
        results: 2077-01-11T00:00Z
        marking: { single: { marks: 3, penalty: -2/3 }, numeric: { penalty: 0 } }
        part_marks: 0.5
        own_marks: yes
        sections:
          - { name: physics, answer_any: 2, minutes: 20 }
          - { name: Chemistry, minutes: 25 }
        ties: [Marks in Physics, errors]
        calculator: yes
        challenge_hours: 0
        extra_time:
          - { student: Asha@Example.com, minutes: 15 }
          - { student: 98765 43210, minutes: 5 }
      - { file: mock2.csv, pattern: NEET, ties: none }`,
      { 'lectures.csv': LECTURES, 'mock2.csv': marked },
    ),
  );
  expect(await itemsOf(courseId)).toEqual(['Basics: 1_t1 mock1', 'Basics: 1_1 One', 'Basics: 1_t2 mock2']);
  const id = `${courseId}_1_t1`;
  const { fields } = (await author.item(id)).test;
  expect(fields).toEqual({
    name: 'mock1',
    paid: true,
    pattern: 'jee-main',
    minutes: 180,
    opensAt: Date.parse('2077-01-10T04:00Z'),
    closesAt: Date.parse('2077-01-10T16:00Z'),
    resultsAt: Date.parse('2077-01-11T00:00Z'),
    marking: {
      single: { marks: 3, penalty: 2 / 3 },
      multiple: { marks: 4, penalty: 1 },
      numeric: { marks: 4, penalty: 0 },
    },
    partMarks: 0.5,
    ownMarks: true,
    sections: [
      { name: 'physics', answerAny: 2, minutes: 20 },
      { name: 'Chemistry', minutes: 25 },
    ],
    tieBreaks: [{ by: 'marks', subject: 'Physics' }, { by: 'errors' }],
    calculator: true,
    challengeHours: 0,
    extraTime: [
      { contact: 'asha@example.com', minutes: 15 },
      { contact: '+919876543210', minutes: 5 },
    ],
  });
  const folder = await expectRoundTrip(courseId);
  expect(readFileSync(join(folder, `questions/${courseId}_1_t2-mock2.csv`), 'utf8')).toMatch(
    /exam_only[^]*kept back.*"yes","\w+"\n$/,
  );

  const set = {
    tieBreaks: [
      { by: 'errors', subject: ' Physics,\nMath ' },
      { by: 'marks', subject: '' },
    ],
    partMarks: 1 / 7,
  };
  succeeded(await author.edit(courseId, { type: 'test', id, set, was: fields }));
  await author.publish(courseId);
  expect((await importInto(cloud, folder)).problems[0].message).toMatch(/--force.*settings of the test/);
  await expectRoundTrip(courseId);
});

it.each([
  ['opens: 10/01/2027 09:30', 6, /^opens: Write the year first/],
  ['closes: 2027-01-10', 6, /^closes: Write the year first, and a time/],
  ['opens: 2027-01-10 09:30\n        closes: 2027-01-10 09:00', 5, /must close after it opens/],
  ['pattern: upsc', 6, /^pattern: Write one of plain, gate, jee-main, jee-advanced, neet/],
  ['duration: 180', 6, /"duration" is not a setting. .*minutes/],
  ['minutes: 3 hours', 6, /^minutes: Write a whole number/],
  ['marking: { single: { penalty: a third } }', 6, /^penalty: .*a fraction such as 1\/3/],
  ['ties: [age]', 6, /^ties: Write "marks in Physics"/],
  ['sections: [{ name: Physcis, answer_any: 2 }]', 5, /No question is in the section "Physcis"/],
  ['sections: [{ name: Physics, answer_any: 5 }]', 5, /any 5, and has only 3/],
  ['sections: [{ name: Physics, answer_any: 1 }, { name: physics, answer_any: 2 }]', 5, /listed twice/],
  [
    'extra_time:\n          - { student: Asha Rao, minutes: 5 }',
    7,
    /^student: Write an e-mail address or a mobile number/,
  ],
  ['extra_time: [{ student: a@b.in, minutes: 5 }, { student: A@b.in, minutes: 9 }]', 5, /extra time twice/],
])('refuses %j, naming its line', async (setting, line, message) => {
  const { problems } = await importInto(
    cloud,
    folderOf(`  - name: Mocks\n    tests:\n      - file: mock1.csv\n        ${setting}`),
  );
  expect(problems).toEqual([{ file: 'course.yaml', line, message: expect.stringMatching(message) }]);
});

it('warns of what will be drawn badly, and of a closing time that has passed', async () => {
  const wide = `<table><tr>${'<td>10</td>'.repeat(12)}</tr></table>`;
  const paper = `question,a,b,answer\n${wide},yes,no,A\nIs $\\fract12$ right?,yes,no,A`;
  const { warnings } = await imported(
    folderOf('  - { name: Mocks, tests: [{ file: mock1.csv, closes: 2020-01-10 09:30 }] }', {
      'mock1.csv': paper,
    }),
    { dryRun: true },
  );
  expect(warnings.map(({ file, line, message }) => `${file} ${line} ${message}`)).toEqual(
    [
      /^mock1.csv 2 .*too wide for a phone/,
      /^mock1.csv 3 .*cannot be drawn/,
      /^course.yaml 3 .*closing time has passed/,
    ].map((words) => expect.stringMatching(words)),
  );
});

it('knows a test that is renamed or moved, and keeps tests when a lectures table comes alone', async () => {
  const name = freshName();
  const papers = { 'mock1.csv': paperTable(6), 'mock2.csv': paperTable(4), 'lectures.csv': LECTURES };
  const course = (basics, mocks) =>
    folderOf(
      `  - { name: Mocks, position: 1, tests: [${mocks}] }\n  - { name: Basics, tests: [${basics}] }`,
      papers,
      name,
    );
  const { courseId } = await imported(
    course('', '{ name: A, file: mock1.csv }, { name: B, file: mock2.csv }'),
  );
  await imported(course('{ name: B, file: mock2.csv }', '{ name: First, file: mock1.csv }'));
  expect(await itemsOf(courseId)).toEqual(['Mocks: 1_t1 First', 'Basics: 2_1 One', 'Basics: 1_t2 B']);
  await expectRoundTrip(courseId);

  const table = join(writeFiles({ 'lectures.csv': `${LECTURES}\nBasics,Two,bbbbbbbbbbb` }), 'lectures.csv');
  await imported(table, { course: name });
  expect(await itemsOf(courseId)).toEqual([
    'Mocks: 1_t1 First',
    'Basics: 2_1 One',
    'Basics: 2_2 Two',
    'Basics: 1_t2 B',
  ]);

  await author.add(courseId, { type: 'move', id: `${courseId}_1_t2`, chapterId: `${courseId}_1` });
  await author.publish(courseId);
  await expectRoundTrip(courseId);

  await cloud.functions.idle();
  await newCandidate(cloud, `${courseId}_1_t2`);
  const { problems } = await importInto(cloud, course('', '{ name: First, file: mock1.csv }'));
  expect(problems).toEqual([
    { message: expect.stringMatching(/--force. Removes the test "B", which students have started/) },
  ]);
});

it('marks a question exam-only when that is all that its file changes', async () => {
  const name = freshName();
  const marking = (mark) =>
    folderOf(
      '  - { name: Mocks, tests: [mock1.csv] }',
      { 'mock1.csv': `question,a,b,answer,exam_only\n${name}?,yes,no,A,${mark}` },
      name,
    );
  const { courseId } = await imported(marking(''));
  expect((await imported(marking('yes'))).outcome).toBe('updated');
  expect((await imported(marking('yes'))).outcome).toBe('unchanged');
  const [{ id }] = succeeded(await author.send('GET', `/banks/${courseId}_1_t1`)).items;
  expect((await author.get(`/api/staff/questions/${id}`)).body.question).toMatchObject({
    examOnly: true,
    awaitsResults: false,
  });
});

it('does not let a stranger of the same name replace a test series', async () => {
  const name = freshName();
  await imported(folderOf('  - { name: Mocks, tests: [mock1.csv] }', {}, name));
  const { problems } = await importInto(
    cloud,
    folderOf('  - { name: Others, tests: [mock2.csv] }', {}, name),
  );
  expect(problems).toEqual([
    { message: expect.stringMatching(/--force. Replaces all .* no test in common/) },
  ]);
});
