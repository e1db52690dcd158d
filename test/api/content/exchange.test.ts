import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { importTestCourse, questionsTable } from '#test/attempts';
import { academy } from '#test/cli';
import { newCloud } from '#test/cloud';
import { freshName, importInto, outlineOf, picture, writeFiles } from '#test/course-files';
import { newAuthor, question, setItem, succeeded, uploadAll } from '#test/studio';

let cloud, author;
beforeAll(async () => {
  cloud = await newCloud();
  author = await newAuthor(cloud);
});
afterAll(() => cloud.stop());

const table = (...rows) => ({ 'lectures.csv': ['chapter,title,url', ...rows].join('\n') });
const [ONE, TWO, THREE] = ['Basics,One,aaaaaaaaaaa', 'Basics,Two,bbbbbbbbbbb', 'Basics,Three,ccccccccccc'];

describe('importing again', () => {
  const importer = (course) => (rows, options) =>
    importInto(cloud, writeFiles(table(...rows)), { course, ...options });

  it('needs force only where it would undo an edit made in the studio', async () => {
    const name = freshName();
    const run = importer(name);
    const { courseId: id } = await run([ONE, TWO]);
    await setItem(author, `${id}_1_1`, { name: 'First' });
    expect((await run([ONE, TWO])).outcome).toBe('unchanged');
    expect((await author.course(id)).state).toBe('changed');
    await author.publish(id);

    const refused = await academy([
      'import',
      writeFiles(table(ONE, TWO)),
      '--course',
      name,
      '--data',
      cloud.dataFolder,
    ]);
    expect([refused.code, refused.stderr]).toEqual([
      1,
      expect.stringContaining('needs --force. Changes the name of the lecture "One", undoing an edit'),
    ]);
    expect((await run([ONE.replace('One', 'First'), TWO, THREE])).outcome).toBe('updated');

    await author.add(id, { type: 'addLectures', id: `${id}_1`, lectures: [{ name: 'Draft' }] });
    expect((await run([ONE])).overwrites).toEqual([
      'Removes the lecture "Draft", undoing an edit made in the studio',
    ]);
    const forced = await academy([
      'import',
      writeFiles(table(ONE)),
      '--course',
      name,
      '--force',
      '--data',
      cloud.dataFolder,
    ]);
    expect(forced.code).toBe(0);
    expect(await author.course(id)).toMatchObject({
      state: 'published',
      chapters: [{ items: [{ id: `${id}_1_1` }] }],
    });
  });

  it('knows a course and a stream that the studio has renamed', async () => {
    const [name, run] = [freshName(), (options) => importer(name)([ONE], { stream: 'Old Name', ...options })];
    const { courseId: id } = await run();
    await author.send('PUT', '/streams/on', { name: 'New Name', was: 'Old Name' });
    await author.add(id, { type: 'course', set: { name: 'Renamed' }, was: { name } });
    await author.publish(id);

    expect(await run()).toMatchObject({
      outcome: 'refused',
      courseId: id,
      stream: { name: 'New Name' },
      overwrites: ['Changes the name of the course, undoing an edit made in the studio'],
    });
  });

  it("needs force to change an instructor's profile that was saved in the studio", async () => {
    const [name, course] = [freshName(), freshName()];
    const run = (quote) =>
      importInto(
        cloud,
        writeFiles({ ...table(ONE), 'course.yaml': `instructors: [{ name: ${name}, quote: ${quote} }]` }),
        { course },
      );
    const { courseId } = await run('First');
    const [{ id }] = (await outlineOf(cloud, courseId)).instructors;
    const opened = (await author.get('/api/staff/faculty')).body.faculty.find((each) => each.id === id);
    await run('Second');
    expect((await author.post('/api/staff/faculty', opened)).body.error.code).toBe('edited_meanwhile');
    succeeded(await author.post('/api/staff/faculty', { id, name, priority: 1, quote: 'Edited' }));

    expect((await run('Second')).problems[0].message).toMatch(/--force\. Changes the profile of/);
    expect((await run('Edited')).outcome).toBe('unchanged');
  });

  it('keeps a lecture that gets a new title and video by its id, and refuses that without one', async () => {
    const name = freshName();
    const run = (rows, options) =>
      importInto(cloud, writeFiles({ 'lectures.csv': ['ID,chapter,title,url', ...rows].join('\n') }), {
        course: name,
        ...options,
      });
    const kept = 'Basics,One,aaaaaaaaaaa';
    const { courseId: id } = await run([`1,${kept}`, '2,Basics,Two,bbbbbbbbbbb', '3,Old,Three,ccccccccccc']);
    const lectures = async () =>
      (await outlineOf(cloud, id)).chapters.flatMap((chapter) =>
        chapter.items.map((item) => `${chapter.id} ${item.id} ${item.name}`.replaceAll(id, '')),
      );
    const [second, third] = ['Basics,Second,ddddddddddd', 'New,Third,eeeeeeeeeee'];

    const { problems } = await run([`1,${kept}`, `2,${second}`, `3,${third}`]);
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringMatching(new RegExp(`--force.*"Two".*"Second".*write ${id}_1_2 in its id column`)),
      expect.stringMatching(new RegExp(`--force.*"Three".*"Third".*write ${id}_2_1 in its id column`)),
    ]);
    expect((await run([`${id}_1_2,${kept}`, `${id}_1_2,${second}`])).problems).toMatchObject([
      { line: 3, message: expect.stringContaining('also on line 2') },
    ]);
    // As another academy numbered them: the unchanged lecture gives that away.
    expect((await run([`${id}_1_2,${kept}`, `${id}_1_1,${second}`])).outcome).toBe('refused');

    const withIds = [`,${kept}`, `${id}_1_2,${second}`, `${id.toUpperCase()}_2_1,${third}`];
    expect(await run(withIds)).toMatchObject({ outcome: 'updated', added: [], removed: [] });
    expect(await lectures()).toEqual(['_1 _1_1 One', '_1 _1_2 Second', '_2 _2_1 Third']);

    await run([`${id}_1_1,${kept}`, ',Basics,Fourth,fffffffffff']);
    expect(await lectures()).toEqual(['_1 _1_1 One', '_1 _1_3 Fourth']);
    await run([`,${kept}`, ',Basics,Fifth,ggggggggggg'], { force: true });
    expect(await lectures()).toEqual(['_1 _1_1 One', '_1 _1_4 Fifth']);
  });

  it('needs force for a new video in another chapter, or under a mistyped id, and names the row', async () => {
    const course = freshName();
    const run = (rows) =>
      importInto(cloud, writeFiles({ 'lectures.csv': ['id,chapter,title,url', ...rows].join('\n') }), {
        course,
      });
    const [one, three] = ['Basics,One,aaaaaaaaaaa', 'More,Three,ccccccccccc'];
    const { courseId: id } = await run([`,${one}`, ',Basics,Two,bbbbbbbbbbb', `,${three}`]);
    const second = 'Basics,Second,ddddddddddd';

    for (const [rows, ending] of [
      [[`,${one}`, `,${three}`, ',More,Two,ddddddddddd'], `write ${id}_1_2 in its id column`],
      [[`${id}_1_1,${one}`, `${id}_1_22,${second}`, `,${three}`], `"Second" has the id ${id}_1_22`],
      [[`,${one}`, `${id}_1_2,${second}`, `${id}_1_1,${three}`], `"Three" has the id ${id}_1_1`],
    ])
      expect(await run(rows)).toMatchObject({
        outcome: 'refused',
        overwrites: [expect.stringContaining(ending)],
      });
  });

  it('needs force to replace an unrelated course, or to publish a withdrawn one', async () => {
    const run = importer(freshName());
    const { courseId: id } = await run([ONE]);

    expect((await run(['Other,Nine,zzzzzzzzzzz'])).problems[0].message).toMatch(
      /--force.*no lecture in common/,
    );
    await author.act(id, 'unpublish');
    expect((await run([ONE])).problems[0].message).toMatch(/--force.*keeps unpublished/);
    expect(await run([ONE], { force: true })).toMatchObject({ outcome: 'updated', courseId: id });
    expect((await outlineOf(cloud, id)).lectureCount).toBe(1);
  });
});

describe('an import in the browser', () => {
  it('lists each bad row, previews what will change, and then publishes', async () => {
    const request = { table: 'lectures.csv', course: freshName(), dryRun: true };
    const bad = await author.runImport(
      await uploadAll(author, table(ONE, 'Basics,,bbbbbbbbbbb', 'Basics,X,nope')),
      request,
    );
    expect(bad.problems.map(({ line }) => line)).toEqual([3, 4]);

    const batch = await uploadAll(author, table(ONE, TWO));
    const preview = await author.runImport(batch, request);
    expect(preview).toMatchObject({ outcome: 'created', added: [{ name: 'One' }, { name: 'Two' }] });
    expect((await outlineOf(cloud, preview.courseId)).error.code).toBe('not_found');

    const { courseId } = await author.runImport(batch, { ...request, dryRun: false });
    expect((await outlineOf(cloud, courseId)).lectureCount).toBe(2);
  });

  it('overwrites only what its preview showed', async () => {
    const { id, name } = await author.newCourse();
    await author.publish(id);
    const [batch, request] = [await uploadAll(author, table(ONE)), { course: name, dryRun: false }];
    const { version, overwrites } = await author.runImport(batch, { ...request, dryRun: true });
    expect(overwrites).toHaveLength(1);
    await setItem(author, `${id}_1_1`, { name: 'Since' });

    expect((await author.runImport(batch, { ...request, forceVersion: version })).outcome).toBe('refused');
    expect((await author.runImport(batch, { ...request, forceVersion: version + 1 })).outcome).toBe(
      'updated',
    );
  });
});

describe('importing questions into a bank', () => {
  it('takes nothing from a faulty file, and otherwise adds, updates or replaces', async () => {
    const { id } = await author.newCourse();
    const [quizId] = await author.add(id, { type: 'addQuiz', id: `${id}_1` });
    const run = async (files, options) =>
      (
        await author.send('POST', `/banks/${quizId}/imports`, {
          batch: await uploadAll(author, files),
          path: 'q.csv',
          dryRun: false,
          replace: false,
          ...options,
        })
      ).body;
    const page = async (cursor = '') => (await author.send('GET', `/banks/${quizId}${cursor}`)).body;

    const faulty = await run({
      'q.csv': 'question,a,b,answer\nFine,x,y,A\nBad,x,y,C\n![](pics/gone.png),x,y,A',
    });
    expect([faulty.problems.map(({ line }) => line), (await page()).items]).toEqual([[3, 4], []]);

    expect(await run({ 'q.csv': questionsTable(160) })).toMatchObject({ added: 160 });
    expect((await page(`?cursor=${(await page()).cursor}`)).items).toHaveLength(10);

    const files = {
      'q.csv': 'question,a,b,c,d,answer\nQ 0,w0,right0,x0,y0,A\n![map](pics/map.png),x,y,,,A',
      'map.png': await picture('red'),
    };
    const preview = await run(files, { dryRun: true });
    expect(preview).toMatchObject({ added: 1, updated: 1, others: 159, problems: [] });
    expect((await run(files, { version: 'older' })).error.code).toBe('edit_conflict');
    await run(files, { version: preview.version, replace: true });
    const { items } = await page();
    expect(items).toHaveLength(2);
    expect((await fetch(cloud.url + /\((.*)\)/.exec(items[1].text)[1])).status).toBe(200);
  });

  it.each(['quiz.csv', 'test.csv'])(
    'refuses a folder whose %s fits, but would not once exported',
    async (file) => {
      // The export doubles each of these quotation marks.
      const rows = Array.from({ length: 300 }, (_, number) => `${number} ${'"'.repeat(9000)},x,y,A`);
      const report = await importTestCourse(cloud, { [file]: ['question,a,b,answer', ...rows].join('\n') });
      expect(report).toMatchObject({
        outcome: 'refused',
        problems: expect.arrayContaining([
          { file, line: 1, message: expect.stringContaining('at most 5 MB as a file') },
        ]),
      });
    },
  );

  it('refuses the save that would make a bank too large to import again', async () => {
    const { id } = await author.newCourse();
    const [quizId] = await author.add(id, { type: 'addQuiz', id: `${id}_1` });
    // Each is 29.7 kB, so 168 just fit.
    const long = (number) => `${number} ${'क'.repeat(9890)}`;
    const rows = Array.from({ length: 168 }, (_, number) => `${long(number)},x,y,A`);
    const batch = await uploadAll(author, { 'q.csv': ['question,a,b,answer', ...rows].join('\n') });
    const request = { batch, path: 'q.csv', dryRun: false, replace: false };
    expect(succeeded(await author.send('POST', `/banks/${quizId}/imports`, request)).added).toBe(168);

    const { body } = await author.send('POST', `/banks/${quizId}/questions`, {
      question: question(long(168)),
    });
    expect(body.error).toMatchObject({ code: 'refused', message: expect.stringContaining('at most 5 MB') });
  });
});
