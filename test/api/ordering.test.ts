import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { creditCoins } from '#functions/commerce/coins/index';
import { newDelivery, putDelivery } from '#functions/commerce/orders/webhooks/store';
import { notify } from '#functions/community/notifications/index';
import { audit } from '#functions/platform/audit';
import { transact } from '#functions/platform/table/index';
import { istDay } from '#shared/time';
import { newCloud } from '#test/cloud';

let cloud, admin;
beforeAll(async () => {
  cloud = await newCloud();
  admin = await cloud.newUser({ roles: ['admin', 'finance'] });
});
afterAll(() => cloud.stop());

const NAMES = Array.from({ length: 20 }, (_, index) => `Entry ${index}`);

/** All the writes are made before the first is committed, so most share a millisecond with another. */
const writeAtOnce = (writesFor) =>
  cloud.run(async () => {
    for (const writes of NAMES.map(writesFor)) await transact(writes);
  });

describe('entries of the same millisecond are listed newest first', () => {
  it('in notifications', async () => {
    await writeAtOnce((title) => notify(admin.id, { kind: 'fuel', title, body: '', path: '/' }));
    const { notifications } = (await admin.get('/api/notifications')).body;
    expect(notifications.map(({ title }) => title)).toEqual(NAMES.toReversed());
  });

  it('in the coin history', async () => {
    await writeAtOnce((remarks) => creditCoins(admin.id, 1, { remarks }));
    const { items } = (await admin.get('/api/coins/history?limit=20')).body;
    expect(items.map(({ remarks }) => remarks)).toEqual(NAMES.toReversed());
  });

  it('in the audit log', async () => {
    await writeAtOnce((reason) => [audit({ actor: 'cli', action: 'plans.save', subject: 'plans', reason })]);
    const { items } = (await admin.get('/api/staff/audit?q=entry')).body;
    expect(items.map(({ reason }) => reason)).toEqual(NAMES.toReversed());
  });

  it("in a day's webhook deliveries", async () => {
    const delivery = { verdict: 'invalid', outcome: 'rejected', body: '' };
    await writeAtOnce((event) => [putDelivery({ ...newDelivery(), ...delivery, event })]);
    const { items } = (await admin.get(`/api/staff/finance/deliveries?day=${istDay(cloud.clock.now())}`))
      .body;
    expect(items.map(({ event }) => event)).toEqual(NAMES.toReversed());
  });
});
