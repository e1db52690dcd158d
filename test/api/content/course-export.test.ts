import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { findCourse } from '#functions/content/catalog/index';
import { importTestCourse } from '#test/attempts';
import { academy } from '#test/cli';
import { newCloud, sharedCloud } from '#test/cloud';
import { hlsFolder, importInto, outlineOf, pdf, picture } from '#test/course-files';
import { scratchFolder } from '#test/scratch';
import { CAPTIONS, newAuthor, question, setItem, succeeded, uploadAll } from '#test/studio';

let cloud, author;
beforeAll(async () => {
  cloud = await newCloud();
  author = await newAuthor(cloud);
});
afterAll(() => cloud.stop());

const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name))
      .map((path) => [path.slice(folder.length + 1), readFileSync(path)]),
  );

/** All that is stored of a course but for its ids and its times. */
const contentOf = async (academyOf, id) =>
  JSON.parse(
    JSON.stringify(await academyOf.run(() => findCourse(id)), (key, value) =>
      ['publishedAt', 'revision', 'bank'].includes(key) ? undefined : value,
    ).replace(new RegExp(`${id}(_\\d+)*`, 'g'), 'ID'),
  );

const AWKWARD = [
  question('=1+1, or "so"\non two lines', { solution: '@home', marks: 2, level: 2 }),
  question("Which is `'+'`?", {
    kind: 'multiple',
    options: ['A, B', '-1', "'+'"].map((text, at) => ({ text, correct: at < 2 })),
  }),
  question('One of several', { kind: 'multiple' }),
  { kind: 'numeric', text: 'ऋण?', range: [-1234.5, 1e-7] },
];

describe('an export', () => {
  let id, folder;
  beforeAll(async () => {
    ({ id } = await importTestCourse(cloud, {
      'lectures.csv':
        'chapter,title,url,file\nFree,-One,-aaaaaaaaaa,\nPaid,Two,,two\nPaid,Three,youtu.be/ccccccccccc?t=1m30s,',
      ...hlsFolder('two'),
      'two.hi.srt': CAPTIONS,
      'two.png': await picture('green'),
    }));
    const [reading] = await author.add(id, { type: 'addChapter', name: 'No: only reading' });
    await author.add(id, { type: 'move', id: reading, before: `${id}_2` });
    await author.attach(reading, 'slides', 's.pdf', await pdf(1));
    await author.attach(`${id}_2`, 'notes', 'n.pdf', await pdf(2));
    await author.add(id, { type: 'move', id: `${id}_2_q`, chapterId: `${id}_2`, before: `${id}_2_2` });
    await author.attach(id, 'poster', 'p.png', await picture('red'));
    await setItem(author, `${id}_2_n`, { paid: false });
    await setItem(author, `${id}_1_1`, { duration: '4:00:01' });
    await setItem(author, `${id}_1_q`, { name: 'Warm-up', questions: 3, minutes: 7 });
    await author.add(id, { type: 'course', set: { description: 'a: b\n# c' }, was: { description: '' } });
    const jpeg = (
      await sharp(await picture('grey'))
        .jpeg()
        .toBuffer()
    ).toString('base64');
    const { path: photo } = succeeded(await author.post('/api/staff/site/pictures', { jpeg }));
    succeeded(
      await author.post('/api/staff/faculty', {
        id: 'asha-rao-fictional',
        name: 'Dr Rao',
        priority: 0,
        photo,
      }),
    );
    const { url } = (
      await author.send('PUT', '/figures', await author.upload('f.png', await picture('blue'), 'picture'))
    ).body;
    for (const each of [...AWKWARD, question(`See ![a map](${url})`)])
      succeeded(await author.send('POST', `/banks/${id}_1_q/questions`, { question: each }));
    await author.publish(id);

    folder = join(scratchFolder(), 'out');
    const { code, stderr } = await academy(['export', id, folder, '--data', cloud.dataFolder]);
    if (code !== 0) throw new Error(stderr);
  });

  it('changes nothing when it is imported again, by the command or in the browser', async () => {
    expect(await importInto(cloud, folder)).toMatchObject({
      outcome: 'unchanged',
      problems: [],
      changes: [],
    });
    expect((await author.runImport(await uploadAll(author, filesIn(folder)), { dryRun: true })).outcome).toBe(
      'unchanged',
    );
  });

  it('makes the same course in another academy', async () => {
    const elsewhere = await sharedCloud();
    const { courseId, problems } = await importInto(elsewhere, folder);
    const questionsOf = async (who, bankId) =>
      (await who.send('GET', `/banks/${bankId}`)).body.items.map((each) => ({
        ...each,
        stamp: 0,
        chapterId: 0,
        // The other academy is shared, and other tests' courses there list the same questions.
        otherUses: 0,
      }));

    expect(problems).toEqual([]);
    expect(await contentOf(elsewhere, courseId)).toEqual(await contentOf(cloud, id));
    for (const suffix of ['', '_1_q']) {
      expect(await questionsOf(await newAuthor(elsewhere), courseId + suffix)).toEqual(
        await questionsOf(author, id + suffix),
      );
    }
    expect((await fetch(elsewhere.url + (await outlineOf(elsewhere, courseId)).poster)).status).toBe(200);
  });

  it('has no cell that a spreadsheet would take for a formula', () => {
    const tables = Object.entries(filesIn(folder)).filter(([path]) => path.endsWith('.csv'));

    expect(tables.map(([, content]) => content).join('\n')).toContain('=1+1');
    for (const [, content] of tables) expect(String(content)).not.toMatch(/(^|,)"?[=+@-]/m);
  });

  it('needs a course and an empty folder', async () => {
    const run = (...args) => academy(['export', ...args, '--data', cloud.dataFolder]);
    const [unknown, occupied] = await Promise.all([run('zz99', scratchFolder()), run(id, folder)]);

    expect([unknown.code, unknown.stderr]).toEqual([1, expect.stringMatching(/no course zz99/)]);
    expect([occupied.code, occupied.stderr]).toEqual([1, expect.stringMatching(/is not empty/)]);
  });
});
