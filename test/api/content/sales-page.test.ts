import { afterAll, beforeAll, expect, it } from 'vitest';
import { exportCourse, findExportable } from '#functions/content/import/export/export-course';
import { queryAll } from '#functions/platform/table/index';
import { createExportFolder } from '#infra/course-on-disk';
import { newCloud } from '#test/cloud';
import { freshName, importInto, outlineOf, writeFiles } from '#test/course-files';
import { scratchFolder } from '#test/scratch';
import { messageOf, newAuthor, succeeded } from '#test/studio';

let cloud, author;
beforeAll(async () => {
  cloud = await newCloud();
  author = await newAuthor(cloud);
});
afterAll(() => cloud.stop());

const salesPage = async (id) => (await cloud.visitor.get(`/api/public/courses/${id}/sales-page`)).body;
const edit = async (id, set) =>
  author.edit(id, { type: 'salesPage', set, was: (await author.course(id)).salesPage });

it('keeps the page in the draft, never offers a paid sample, and exports what imports unchanged', async () => {
  const { id } = await author.newCourse();
  await author.publish(id);
  const faq = [{ question: 'No: why?', answer: '- *So*\r\n- it is' }];
  succeeded(await edit(id, { about: 'First' }));
  succeeded(
    await edit(id, {
      about: '# <i>All</i>\r\n\r\n  of it  \n',
      outcomes: ['• Sets', 'yes'],
      sample: `${id}_1_2`,
      faq,
    }),
  );
  expect((await salesPage(id)).about).toBe('');
  const { body: previewed } = await author.send('GET', `/courses/${id}/preview/sales-page`);
  expect(previewed).toMatchObject({
    about: '<h3>&lt;i&gt;All&lt;/i&gt;</h3>\n<p>of it</p>\n',
    outcomes: ['Sets', 'yes'],
    sample: { name: 'Two' },
  });
  const stale = { type: 'salesPage', set: { about: 'Mine' }, was: { about: 'First' } };
  expect((await author.edit(id, stale)).body.error.code).toBe('edit_conflict');
  await author.publish(id);
  expect(await salesPage(id)).toEqual(previewed);
  expect(await outlineOf(cloud, id)).toMatchObject({ description: '', hasSalesPage: true });
  const copies = await cloud.run(() => queryAll({ pk: `COURSE#${id}`, prefix: 'SALES#', consistent: true }));
  expect(copies.filter(({ ttl }) => ttl).map(({ copy }) => copy.about)).toEqual(['First']);

  const folder = scratchFolder();
  const target = await createExportFolder(folder);
  await cloud.run(async () => exportCourse((await findExportable(id)).course, target));
  expect(await importInto(cloud, folder)).toMatchObject({ outcome: 'unchanged', problems: [] });
  const copy = await importInto(cloud, folder, { course: freshName() });
  expect(await salesPage(copy.courseId)).toMatchObject({
    ...previewed,
    sample: { id: `${copy.courseId}_1_2` },
  });

  succeeded(await author.edit(id, { type: 'setPaid', id: `${id}_1`, paid: true }));
  expect(await messageOf(author.act(id, 'publish'))).toMatch(/The sample lecture "Two" is paid/);
  expect(await messageOf(edit(id, { sample: `${id}_1_1` }))).toMatch(/Choose a free lecture/);
  expect(JSON.stringify((await author.send('GET', `/courses/${id}/preview/sales-page`)).body)).not.toContain(
    'bbbbbbbbbbb',
  );
});

it('reads the page from a course file, and keeps it through a table alone', async () => {
  const name = freshName();
  const table = (paid) =>
    `chapter,title,url,paid\nA,Intro,aaaaaaaaaaa,no\nB,Intro,bbbbbbbbbbb,${paid}\nB,Deep,ccccccccccc,yes`;
  const folderWith = (sample) =>
    writeFiles({
      'course.yaml': `name: ${name}\nOutcomes:\n  - Proofs: by induction\n  -\nsample: ${sample}`,
      'lectures.csv': table('no'),
    });
  for (const [sample, why] of [
    ['Deep', /is a paid lecture/],
    ['Other', /is not the title/],
    ['intro', /several chapters/],
  ])
    expect((await importInto(cloud, folderWith(sample))).problems[0].message).toMatch(why);
  const { courseId } = await importInto(cloud, folderWith('{ name: intro, chapter: b }'));
  expect(await salesPage(courseId)).toMatchObject({
    outcomes: ['Proofs: by induction'],
    sample: { chapterName: 'B' },
  });

  await importInto(cloud, `${writeFiles({ 'a.csv': table('yes') })}/a.csv`, { course: name });
  expect(await salesPage(courseId)).toEqual({
    about: '',
    outcomes: ['Proofs: by induction'],
    teachers: [],
    faq: [],
  });
});
