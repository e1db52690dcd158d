import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { putDeletion } from '#functions/accounts/account/index';
import { transact } from '#functions/platform/table/index';
import { enqueue } from '#functions/platform/tasks/store';
import { DAY } from '#shared/time';
import { academy } from '#test/cli';
import { newCloud } from '#test/cloud';
import { publishSample } from '#test/courses';
import { buy, coinsOf, newBuyer, stored } from '#test/payments';

let cloud;
beforeAll(async () => (cloud = await newCloud()));
afterAll(() => cloud.stop());

const restore = (time, ...flags) => academy(['restore', time, '--data', cloud.dataFolder, ...flags]);

async function thisMoment() {
  await cloud.functions.idle();
  const time = new Date(cloud.clock.now()).toISOString();
  await sleep(5);
  return time;
}

async function erase({ id: userId }) {
  const request = { userId, eraseAt: cloud.clock.now() };
  await cloud.run(() =>
    transact([putDeletion({ ...request, reason: 'other' }), enqueue('eraseAccount', request)]),
  );
  await cloud.functions.idle();
}

it('takes the data back, but not sales, rights, logins, erasures or money, even if it is cut short', async () => {
  const [admin, dismissed, promoted, suspended, erased, leaving] = await Promise.all(
    [['admin'], ['finance', 'author'], [], [], [], []].map((roles, place) =>
      cloud.newUser({ roles, name: `Person ${place}` }),
    ),
  );
  const [buyer, course] = [await newBuyer(cloud), await publishSample(cloud)];
  const change = ({ id }, what, input) =>
    admin.put(`/api/staff/people/${id}/${what}`, { reason: 'A test', ...input });
  const faq = async () => (await admin.get('/api/staff/site')).body.faq.entries.length;
  const questions = await faq();
  await erased.post(`/api/comments/${course.id}_1_1`, { text: 'Mine' });
  const time = await thisMoment();

  await admin.put('/api/staff/site/faq', { entries: [], revision: 0 });
  await change(buyer, 'coins', { coins: 7, giftId: randomUUID() });
  await buy(cloud, buyer, 'coins100');
  await admin.put('/api/staff/site/status', { salesPaused: true, revision: 0 });
  await change(dismissed, 'roles', { roles: ['author'] });
  await change(promoted, 'roles', { roles: ['admin'] });
  await change(suspended, 'suspension', { suspended: true });
  await leaving.post('/api/privacy/deletion', { reason: 'other', feedback: 'Done' });
  await erase(erased);
  const newcomer = await cloud.newUser();
  const invoices = (await stored(cloud, 'invoice')).map(({ number }) => number);

  const { stdout } = await restore(time, '--dry-run');
  expect(stdout).toContain('siteContent: 0 put back, 0 changed, 1 removed');
  expect(stdout).toContain(`${promoted.email} loses the admin role`);
  expect(stdout).toContain('1 account erased since');
  expect(await faq()).toBe(0);

  let deletions = 0;
  cloud.databaseFaults.plan = (action) => (action === 'DeleteItem' && ++deletions > 3 ? 'crash' : undefined);
  expect((await restore(time)).code).toBe(1);
  cloud.databaseFaults.plan = undefined;
  expect([
    (await buyer.get('/api/me')).status,
    (await buyer.put('/api/me/name', { name: 'Meanwhile' })).status,
  ]).toEqual([200, 500]);
  expect(await restore(time)).toMatchObject({ code: 0, stderr: '' });
  await cloud.settle();

  expect([await faq(), await coinsOf(buyer)]).toEqual([questions, 100]);
  expect((await stored(cloud, 'invoice')).map(({ number }) => number)).toEqual(invoices);
  expect((await buyer.post('/api/orders', { planId: 'coins100' })).body.error.code).toBe('sales_paused');
  const me = async (person) => {
    const { body } = await person.get('/api/me');
    return body.roles ?? body.error.code;
  };
  expect(
    await Promise.all([admin, dismissed, promoted, newcomer, suspended, leaving, erased].map(me)),
  ).toEqual([['admin'], ['author'], [], [], 'session_ended', 'session_ended', 'session_ended']);
  expect((await admin.get(`/api/staff/people/${suspended.id}`)).body.suspended).toBe(true);
  expect((await admin.get(`/api/staff/people/${erased.id}`)).status).toBe(404);
  expect((await admin.get(`/api/comments/${course.id}_1_1`)).body.items).toMatchObject([
    { author: { name: 'Former student' } },
  ]);
  const actions = (await admin.get('/api/staff/audit')).body.items.map(({ action }) => action);
  expect(actions).toEqual(expect.arrayContaining(['table.restore', 'person.suspend']));

  cloud.clock.advance(31 * DAY);
  await cloud.settle();
  expect(await stored(cloud, 'profile', { id: leaving.id })).toEqual([]);
});

it('refuses a time that the table cannot go back to, and changes nothing', async () => {
  const { code, stderr } = await restore('2020-01-01T00:00+05:30');
  expect([code, stderr]).toEqual([1, expect.stringContaining('cannot be restored to that time')]);
  expect((await (await cloud.newUser()).put('/api/me/name', { name: 'Still Saving' })).status).toBe(200);
});
