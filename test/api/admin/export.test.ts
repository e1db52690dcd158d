import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { istDay, istMonth, MINUTE } from '#shared/time';
import { importTestCourse, sit } from '#test/attempts';
import { academy } from '#test/cli';
import { freshEmail, newCloud } from '#test/cloud';
import { hlsFolder, importInto, writeFiles } from '#test/course-files';
import { newClerk, rowsOf } from '#test/finance';
import { buy, newBuyer } from '#test/payments';
import { offlineSale, saveProduct } from '#test/products';

const FORMULA = '=HYPERLINK("http://example.com")';

let cloud, courseId, courseName, buyer, refunded, bought, absent;

beforeAll(async () => {
  cloud = await newCloud();
  const lectures = 'chapter,title,url,file\nFree,One,aaaaaaaaaaa,\nPaid,Two,,video';
  const { id: imported, name } = await importTestCourse(cloud, {
    'lectures.csv': lectures,
    ...hlsFolder('video'),
  });
  courseName = name;
  courseId = await saveProduct(cloud, { id: imported });
  [buyer, refunded, absent] = [await newBuyer(cloud), await newBuyer(cloud), freshEmail()];
  bought = await buy(cloud, buyer, courseId);
  await buy(cloud, buyer, 'radium');
  await buyer.post(`/api/learning/items/${courseId}_1_1/open`);
  await sit(cloud, buyer, { quizId: `${courseId}_1_q` }, 2);
  const clerk = await newClerk(cloud);
  const { paymentId, quote } = await buy(cloud, refunded, courseId);
  await clerk.refund(paymentId, quote.total);
  const { id } = await clerk.ok(
    'POST',
    '/offline-sales',
    offlineSale(cloud, courseId, { validity: { kind: 'life' } }),
  );
  await clerk.ok('POST', `/offline-sales/${id}/seats`, { people: [{ name: FORMULA, email: absent }] });
  await cloud.functions.idle();
});
afterAll(() => cloud.stop());

async function exportByButton() {
  const admin = await cloud.newUser({ roles: ['admin'] });
  await Promise.all([admin.post('/api/staff/export'), admin.post('/api/staff/export')]);
  await cloud.functions.idle();
  cloud.databaseFaults.plan = undefined;
  const { state, files } = (await (await cloud.newUser({ roles: ['admin'] })).get('/api/staff/export')).body
    .export;
  expect(state).toBe('done');
  return Promise.all(
    files.map(async ({ url }) => unzipSync(new Uint8Array(await (await fetch(url)).arrayBuffer()))),
  );
}

it('writes people, their access and marks, the courses and the books, the same by button and by command', async () => {
  const [files, ...more] = await exportByButton();
  const rowsFor = (name, { id }) => rowsOf(files[`${name}.csv`]).filter(({ account }) => account === id);
  const studentRows = (email) => rowsOf(files['students.csv']).filter((row) => row.email === email);

  expect(more).toEqual([]);
  expect(studentRows(buyer.email)).toMatchObject([
    { product: courseName, expires: istDay(bought.validity.until - 1) },
    { product: 'Radium' },
  ]);
  expect(studentRows(refunded.email)).toMatchObject([{ product: '', expires: '' }]);
  expect(studentRows(absent)).toMatchObject([
    { name: `\t${FORMULA}`, product: courseName, expires: 'lifetime' },
  ]);
  expect(rowsFor('entitlements', refunded)).toMatchObject([
    { source: 'order', withdrawn: expect.stringMatching(/^2/) },
  ]);
  expect(rowsFor('accounts', buyer)).toMatchObject([{ email: buyer.email, fuel_plan: 'radium' }]);
  expect(rowsFor('progress', buyer)).toMatchObject([{ course: courseId, last_lecture: `${courseId}_1_1` }]);
  expect(rowsFor('marks', buyer)).toMatchObject([{ kind: 'quiz', course: courseId, right: '2' }]);
  const books = `books/test/${istMonth(bought.paidAt)}`;
  expect(rowsOf(files[`${books}/sales.csv`])).toHaveLength(5);
  expect(Object.keys(files).filter((name) => name.startsWith(`${books}/invoices/`))).toHaveLength(5);
  expect(String(Buffer.from(files[`courses/${courseId}/course.yaml`]))).toContain('price: "1000.00"');

  const folder = writeFiles({});
  await academy(['export-all', folder, '--data', cloud.dataFolder]);
  const written = readdirSync(folder, { recursive: true }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  expect(new Set(written.filter((name) => !/\/videos\/.*\//.test(name)))).toEqual(
    new Set(Object.keys(files)),
  );
  expect((await importInto(cloud, join(folder, 'courses', courseId))).outcome).toBe('unchanged');
  const again = await academy([
    'students',
    'import',
    join(folder, 'students.csv'),
    '--dry-run',
    '--json',
    '--data',
    cloud.dataFolder,
  ]);
  const { added, updated, unchanged, problems } = JSON.parse(again.stdout);
  expect([added + updated + unchanged, problems]).toEqual([
    rowsOf(readFileSync(join(folder, 'students.csv'))).length,
    [],
  ]);
  expect(rowsOf(readFileSync(join(folder, 'marks.csv')))).toEqual(rowsOf(files['marks.csv']));
});

it('goes on in further files when time runs short, and loses no row', async () => {
  const [whole] = await exportByButton();
  cloud.databaseFaults.plan = (action) => {
    if (action === 'Query') cloud.clock.advance(MINUTE);
  };
  const archives = await exportByButton();
  const files = Object.assign({}, ...archives);

  expect(archives.length).toBeGreaterThan(3);
  expect(Object.keys(files)).toEqual(expect.arrayContaining([...Object.keys(whole), 'students-2.csv']));
  const students = Object.keys(files)
    .filter((name) => name.startsWith('students'))
    .flatMap((name) => rowsOf(files[name]));
  expect(students).toEqual(expect.arrayContaining(rowsOf(whole['students.csv'])));
  expect(new Set(students.map((row) => JSON.stringify(row))).size).toBe(students.length);
});
