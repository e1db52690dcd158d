import { afterAll, beforeAll, expect, it } from 'vitest';
import { newCloud } from '#test/cloud';
import { freshName, importInto, outlineOf, writeFiles } from '#test/course-files';
import { succeeded } from '#test/studio';

let cloud, author;
beforeAll(async () => {
  cloud = await newCloud();
  author = await cloud.newUser({ roles: ['author'] });
});
afterAll(() => cloud.stop());

/** The name on the teacher's page, and the page's status once the teacher has been removed. */
async function showThenRemove(id) {
  const page = () => cloud.visitor.get(`/api/public/faculty/${encodeURIComponent(id)}`);
  const { name } = (await page()).body;
  succeeded(await author.send('DELETE', `/api/staff/faculty/${encodeURIComponent(id)}`));
  return [name, (await page()).status];
}

it.each(['José Fictional', 'काल्पनिक अध्यापिका मीरा अय्यर श्रीनिवासन'])(
  'shows and removes the teacher %s, whose address has to be escaped',
  async (name) => {
    const { id } = succeeded(await author.post('/api/staff/faculty', { name, priority: 1 }));
    expect(await showThenRemove(id)).toEqual([name, 404]);
  },
);

it('shows and removes a teacher whose id a course file gives in any form', async () => {
  const folder = writeFiles({
    'lectures.csv': 'chapter,title,url\nBasics,One,aaaaaaaaaaa',
    'course.yaml': 'instructors: [{ name: Nila Fictional, id: CSE/Nila F. }]',
  });
  const { courseId } = await importInto(cloud, folder, { course: freshName() });
  const [{ id }] = (await outlineOf(cloud, courseId)).instructors;
  expect(await showThenRemove(id)).toEqual(['Nila Fictional', 404]);
});
