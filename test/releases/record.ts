// Records what this release answers from its fixture, with work left half done, for every later release to match.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { inPackage } from '#infra/package-root';
import { allOperations } from '#shared/api/contract';
import { istDay, istMonth, MINUTE } from '#shared/time';
import { launchChromium } from '#test/chromium';
import { OFFLINE_ENV } from '#test/environment';
import { itemsOf, openFixture, readFixture } from './fixture';

const [format] = process.argv.slice(2);
const LECTURE = '/ec/01-digital-electronics/01-number-systems/02-hexadecimal';

Object.assign(process.env, OFFLINE_ENV, { SCRATCH_ROOT: mkdtempSync(join(tmpdir(), 'academy-record-')) });

const bodyOf = async (reply) => (await reply).body;

async function leaveWorkUnfinished(cloud, student) {
  const old = await bodyOf(student.post('/api/attempts', { quizId: 'ec01_1_q', level: 1 }));
  const answers = Object.fromEntries(
    old.questions.map(({ id, options }) => [id, options ? [options[1].id] : 47]),
  );
  await student.post(`/api/attempts/${old.attemptId}/submit`, { answers });
  const open = await bodyOf(student.post('/api/attempts', { quizId: 'ec01_3_q', level: 1 }));
  const pay = ({ gatewayOrderId }, deliver) =>
    bodyOf(cloud.visitor.post('/local/razorpay/pay', { gatewayOrderId, outcome: 'captured', deliver }));
  const [unpaid, uninvoiced] = [
    await bodyOf(student.post('/api/orders', { planId: 'coins500' })),
    await bodyOf(student.post('/api/orders', { planId: 'coins100' })),
  ];
  await cloud.functions.idle();
  cloud.functions.stop();
  await pay(uninvoiced, true);
  return {
    oldAttemptId: old.attemptId,
    openAttemptId: open.attemptId,
    unpaidOrderId: unpaid.orderId,
    uninvoicedOrderId: uninvoiced.orderId,
    webhooks: (await pay(unpaid, false)).webhooks,
  };
}

/** A phone that loses its connection, and then answers a question, completes a lecture and writes a note. */
async function workOffline(cloud, student, attemptPath) {
  const browser = await launchChromium();
  const login = { name: 'login', value: JSON.stringify({ userId: student.id, accessToken: student.token }) };
  const storageState = { cookies: [], origins: [{ origin: cloud.url, localStorage: [login] }] };
  const context = await browser.newContext({ baseURL: cloud.url, storageState, serviceWorkers: 'block' });
  const [lecture, test] = [await context.newPage(), await context.newPage()];
  await lecture.goto(LECTURE);
  await lecture.getByRole('button', { name: /^My notes/ }).click();
  await lecture.getByLabel('Add a note').fill('Written offline');
  await test.goto(attemptPath);
  await test.getByRole('region', { name: 'Question', exact: true }).waitFor();
  await lecture.waitForTimeout(5000);

  await context.route('**/api/**', (route) => route.abort());
  await lecture.getByRole('button', { name: /^Save at/ }).click();
  await lecture.getByRole('button', { name: 'Mark as complete' }).click();
  const input = test.getByRole('region', { name: 'Question', exact: true }).locator('input').first();
  await ((await input.getAttribute('type')) === 'text' ? input.fill('3') : input.check());
  await test.waitForTimeout(3000);
  const [kept] = (await context.storageState({ indexedDB: true })).origins;
  await browser.close();
  return kept;
}

async function pathsToRead(cloud, student, admin, work) {
  const { certificate } = await bodyOf(student.get('/api/certifications/courses/cs01'));
  const [comment] = (await bodyOf(student.get('/api/comments/ec01_1_1'))).items.filter(
    ({ replyCount }) => replyCount,
  );
  const orders = (await bodyOf(student.get('/api/orders'))).items;
  const attempts = (await bodyOf(admin.get(`/api/staff/attempts/students/${student.id}`))).items;
  const today = istDay(cloud.clock.now());
  const months = [istMonth(Date.parse(`${today.slice(0, 7)}-01`) - 1000 * MINUTE), today.slice(0, 7)];
  return [
    ...allOperations
      .filter(({ method, input }) => method === 'GET' && input.safeParse({}).success)
      .map(({ path }) => path),
    ...['ec01', 'cs01'].flatMap((id) => [
      `/api/public/courses/${id}`,
      `/api/certifications/courses/${id}`,
      `/api/notebook/courses/${id}`,
      `/api/revision/mastery/${id}`,
      `/api/staff/overview/departures/${id}`,
      `/api/staff/studio/courses/${id}`,
      `/api/staff/studio/courses/${id}/preview`,
    ]),
    `/api/public/certificates/${certificate.publicId}`,
    ...['', `/${comment.id}`, `/${comment.id}/replies`].map((end) => `/api/comments/ec01_1_1${end}`),
    ...['ec01_1_q', 'ec01_3_q'].flatMap((id) => [`/api/quizzes/${id}`, `/api/quizzes/${id}/leaderboards`]),
    ...['ec01_1_q', 'cs01'].flatMap((id) => [
      `/api/staff/attempts/banks/${id}/statistics`,
      `/api/staff/studio/banks/${id}`,
    ]),
    `/api/attempts/${work.openAttemptId}`,
    ...attempts.map(({ attemptId }) => `/api/attempts/${attemptId}/result`),
    ...orders.flatMap(({ id }) => [`/api/orders/${id}`, `/api/staff/finance/timelines/${id}`]),
    ...['attempts/students', 'people', 'support/threads'].map((part) => `/api/staff/${part}/${student.id}`),
    `/api/staff/students/${student.id}/purchases`,
    `/api/staff/support/threads/${student.id}/messages`,
    `/api/staff/finance/deliveries?day=${today}`,
    ...months.flatMap((month) => [
      `/api/staff/finance/months/${month}`,
      `/api/staff/finance/months/${month}/report`,
    ]),
  ].filter((path) => !path.endsWith('openapi.json'));
}

async function readAll(fixture, paths) {
  const cloud = await openFixture(fixture);
  const [student, admin] = [await cloud.logIn('subscriber'), await cloud.logIn('admin')];
  const replies = {};
  for (const path of paths) {
    const { status, body } = await (path.startsWith('/api/staff') ? admin : student).get(path);
    replies[path] = { status, body };
  }
  await cloud.stop();
  return replies;
}

/** Leaves out what differs between two readings, such as the present time. */
function inCommon(a, b) {
  if (Array.isArray(a)) return a.map((value, place) => inCommon(value, b[place]) ?? null);
  if (a && typeof a === 'object')
    return Object.fromEntries(Object.entries(a).map(([key, value]) => [key, inCommon(value, b[key])]));
  return a === b ? a : undefined;
}

const cloud = await openFixture(readFixture(`format-${format}.json.gz`));
const [student, admin] = [await cloud.logIn('subscriber'), await cloud.logIn('admin')];
const work = await leaveWorkUnfinished(cloud, student);
const attemptPath = `/questions?attempt=${work.openAttemptId}`;
const browser = await workOffline(cloud, student, attemptPath);
const paths = await pathsToRead(cloud, student, admin, work);
const fixture = { takenAt: cloud.clock.now(), items: await itemsOf(cloud) };
await cloud.stop();

const replies = inCommon(
  await readAll(fixture, paths),
  await readAll({ ...fixture, takenAt: fixture.takenAt + 5000 }, paths),
);
const recording = JSON.stringify({ ...fixture, work: { ...work, attemptPath }, browser, replies });
writeFileSync(inPackage(`test/fixtures/replies-${format}.json.gz`), gzipSync(recording), { flag: 'wx' });
rmSync(process.env.SCRATCH_ROOT, { recursive: true });
console.log(`Recorded ${paths.length} replies.`);
