import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { debitCoins } from '#functions/commerce/coins/index';
import { SKIP, transact } from '#functions/platform/table/index';
import { CONFIG_FILE, configSettings, readConfig } from '#infra/config';
import { inPackage } from '#infra/package-root';
import { configSchema } from '#shared/config';
import { DAY, istMonth } from '#shared/time';
import { freshEmail, newCloud } from '#test/cloud';
import { FINANCE, newClerk } from '#test/finance';
import {
  buy,
  changeSetting,
  coinsOf,
  fuelOf,
  newBuyer,
  order,
  pay,
  stored,
  switchKeys,
} from '#test/payments';

let cloud, clerk;
beforeAll(async () => (cloud = await newCloud()));
afterAll(() => cloud.stop());
beforeEach(async () => {
  switchKeys(cloud, 'test');
  changeSetting(cloud, 'TESTERS', '"everyone"');
  clerk = await newClerk(cloud);
});

describe('with the test keys of a deployed stage', () => {
  function deploy(payments) {
    const config = configSchema.parse({
      ...readConfig(inPackage(CONFIG_FILE)),
      seller: { name: 'A Firm', address: 'Pune' },
      payments: { keyId: 'rzp_test_a', ...payments },
    });
    changeSetting(cloud, 'TESTERS', configSettings(config).TESTERS);
  }

  async function mayCheckOut(person) {
    const student = await newBuyer(cloud, {}, person);
    const { allowed } = (await student.get('/api/orders/access')).body;
    const { body } = await student.post('/api/orders', { planId: 'radium' });
    expect(body.error?.code).toBe(allowed ? undefined : 'testers_only');
    return allowed;
  }

  it('only staff may check out by default, and everyone once the keys are live', async () => {
    deploy({});
    expect([await mayCheckOut(), await mayCheckOut({ roles: ['author'] })]).toEqual([false, true]);
    switchKeys(cloud, 'live');
    expect(await mayCheckOut()).toBe(true);
  });

  it('named testers may too, or everyone if the stage opts in', async () => {
    const email = freshEmail();
    deploy({ testers: [email.toUpperCase(), '+919876543210'] });
    // The number of a billing address is not verified, so it names nobody.
    expect([await mayCheckOut({ email }), await mayCheckOut()]).toEqual([true, false]);
    deploy({ testers: 'everyone' });
    expect(await mayCheckOut()).toBe(true);
  });
});

it('a test order that is paid after the switch buys nothing, and alerts nobody', async () => {
  const student = await newBuyer(cloud);
  const opened = await order(student, 'radium');
  switchKeys(cloud, 'live');
  const { paymentId } = await pay(cloud, opened);

  expect(await fuelOf(student)).toBeNull();
  expect((await student.get(`/api/orders/${opened.orderId}`)).body.reason).toMatch(
    /^That was a test payment/,
  );
  expect((await clerk.grant(paymentId)).status).toBe(404);
  expect((await clerk.timeline(paymentId)).payments).toMatchObject([{ grantable: false, refundable: 0 }]);
  expect((await clerk.ok('GET', '/alerts')).parked).toEqual([]);
});

it('a live order that is paid under test keys waits for the live ones', async () => {
  const student = await newBuyer(cloud);
  switchKeys(cloud, 'live');
  const opened = await order(student, 'thorium');
  switchKeys(cloud, 'test');
  const { paymentId } = await pay(cloud, opened);
  expect(await fuelOf(student)).toBeNull();

  switchKeys(cloud, 'live');
  expect((await clerk.ok('GET', '/alerts')).parked).toMatchObject([{ id: paymentId, flag: 'otherMode' }]);
  await clerk.grant(paymentId);
  expect(await fuelOf(student)).toMatchObject({ plan: 'thorium' });
});

describe('what test payments bought', () => {
  const decide = async (takeBack) => {
    const reply = await clerk.post(`${FINANCE}/test-purchases`, { takeBack, reason: 'We are live' });
    await cloud.functions.idle();
    return reply.status;
  };
  const undecided = () => clerk.ok('GET', '/test-purchases');
  const coinReport = async () => (await clerk.report(istMonth(cloud.clock.now()))).coins;

  it('stays out of the live report, and is taken back without touching what was paid for', async () => {
    const student = await newBuyer(cloud);
    await buy(cloud, student, 'coins500');
    await buy(cloud, student, 'thorium');
    await cloud.run(() => transact(debitCoins(student.id, 450, { remarks: 'A test', orElse: SKIP })));
    expect([(await undecided()).purchases, await decide(true)]).toEqual([0, 409]);

    switchKeys(cloud, 'live');
    await buy(cloud, student, 'coins100');
    const live = { bought: 100, spent: 0, takenBack: 0, closing: 100, value: 9900 };
    expect(await coinReport()).toMatchObject(live);
    expect(await undecided()).toEqual({ purchases: 2, students: 1, running: false });

    expect(await decide(true)).toBe(200);
    expect(await coinsOf(student)).toBe(100);
    expect((await student.get('/api/fuel')).body.subscription.running).toBe(false);
    expect([await coinReport(), await undecided()]).toMatchObject([live, { purchases: 0 }]);
    const notes = (await stored(cloud, 'invoice', { userId: student.id })).filter(({ credits }) => credits);
    expect(notes.map(({ number }) => number.slice(0, 3))).toEqual(['TCN', 'TCN']);
  });

  it('can be left with the students, and still stays out when one is erased', async () => {
    const student = await newBuyer(cloud);
    await buy(cloud, student, 'coins500');
    switchKeys(cloud, 'live');
    await decide(false);
    expect([await coinsOf(student), (await undecided()).purchases]).toEqual([500, 0]);
    expect(await coinReport()).toMatchObject({ closing: 100, value: 9900 });

    await student.post('/api/privacy/deletion', { reason: 'noLongerNeeded' });
    for (const days of [31, 2]) {
      cloud.clock.advance(days * DAY);
      await cloud.settle();
    }
    clerk = await newClerk(cloud);
    expect((await coinReport()).closing).toBe(100);
  });
});
