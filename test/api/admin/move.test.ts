import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { listParts, writeParts } from '#functions/admin/export/parts';
import { createExportFolder } from '#infra/course-on-disk';
import { academy } from '#test/cli';
import { freshEmail, newCloud } from '#test/cloud';
import { importInto, writeFiles } from '#test/course-files';
import { buy, newBuyer } from '#test/payments';
import { opened, saveProduct } from '#test/products';
import { importRows } from '#test/students';

const [PLANS, PRODUCTS] = ['/api/staff/selling/plans', '/api/staff/selling/products'];
const SPRINT = {
  kind: 'fuel',
  id: 'sprint',
  name: 'GATE Sprint',
  months: 2,
  price: 89_900,
  includesGst: true,
};

let old, next;
beforeAll(async () => ([old, next] = await Promise.all([newCloud(), newCloud()])));
afterAll(() => Promise.all([old.stop(), next.stop()]));

async function addCourse(cloud, name, stream = 'Computer Science') {
  const folder = writeFiles({
    'lectures.csv': 'chapter,title,url,paid\nFree,One,aaaaaaaaaaa,no\nPaid,Two,bbbbbbbbbbb,yes',
    'course.yaml': `name: ${name}\nstream: ${stream}\nsubscription: no`,
  });
  return (await importInto(cloud, folder)).courseId;
}

it("moves an academy into one whose ids are taken, with everyone's access and no more", async () => {
  const ids = [];
  for (const name of ['Algebra', 'Logic', 'Graphs', 'Secret']) ids.push(await addCourse(old, name));
  const [algebra, logic, graphs, secret] = ids;
  const namesake = await addCourse(old, 'Algebra', 'Electrical');
  const admin = await old.newUser({ roles: ['admin'] });
  const { version } = (await admin.get(`/api/staff/studio/courses/${secret}`)).body;
  await admin.post(`/api/staff/studio/courses/${secret}/unpublish`, { version });
  await admin.put(PLANS, { plans: [SPRINT, { ...SPRINT, id: 'gone', name: 'Gone' }], revision: 0 });
  const terms = { name: 'Both, together', listPrice: 200_000, maxSeats: 5, description: '=1+1' };
  const bundle = await saveProduct(old, { ...terms, courseIds: [logic, graphs] });
  await saveProduct(old, {
    id: graphs,
    onSale: false,
    validity: { kind: 'until', until: 2_208_969_000_000 },
  });
  const [buyer, byId, fuelled] = [await newBuyer(old), freshEmail(), freshEmail()];
  await buy(old, buyer, bundle);
  await saveProduct(old, { ...terms, id: bundle, courseIds: [logic, namesake], revision: 1 });
  await importRows(old, [`Asha,${byId},,${algebra},2040-01-31,Morning`, `Ravi,${fuelled},,Gone,2040-01-31,`]);
  await admin.put(PLANS, { plans: [SPRINT], revision: 1 });
  await old.functions.idle();

  const folder = writeFiles({});
  const target = await createExportFolder(folder);
  await old.run(async () => {
    const parts = (await listParts()).filter((name) => !name.startsWith('books'));
    await writeParts({ parts }, target, { studentsPerFile: 1 });
  });
  expect(readdirSync(folder)).toContain('students-3.csv');
  const own = await addCourse(next, 'Its own');
  expect(own).toBe(algebra);
  const importAll = () => academy(['import-all', folder, '--data', next.dataFolder]);
  expect(await importAll()).toMatchObject({ code: 0, stderr: expect.not.stringMatching(/Problem|Warning/) });

  const all = [own, 'cs02', 'cs03', 'cs04', namesake];
  const arrive = async (email) => {
    const student = await next.newUser({ email });
    await next.functions.idle();
    return student;
  };
  expect(await opened(await arrive(buyer.email), all)).toEqual(['cs03', 'cs04', namesake]);
  expect(await opened(await arrive(byId), all)).toEqual(['cs02']);
  expect((await (await arrive(fuelled)).get('/api/me')).body.fuel).toMatchObject({ name: 'GATE Sprint' });
  const newAdmin = await next.newUser({ roles: ['admin'] });
  expect((await newAdmin.get(PLANS)).body.plans).toEqual([SPRINT]);
  expect((await newAdmin.get(PRODUCTS)).body.products).toMatchObject([
    { ...terms, id: bundle, courseIds: ['cs03', namesake], onSale: true },
    { id: 'cs04', onSale: false, validity: { kind: 'until', until: 2_208_969_000_000 } },
  ]);

  const again = await importAll();
  expect([again.code, again.stdout]).toEqual([0, expect.not.stringMatching(/Added [1-9]|Created/)]);
  expect((await newAdmin.get('/api/staff/studio/courses/cs05')).status).toBe(200);
  expect((await next.visitor.get('/api/public/courses/cs05')).status).toBe(404);

  // The id of a course that could not be moved must not pass for this academy's own course.
  rmSync(join(folder, 'courses', algebra), { recursive: true });
  expect(await importAll()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`bundle or plan "${algebra}"`),
  });
  expect(await opened(await arrive(byId), [own])).toEqual([]);
}, 300_000);
