import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { listPlans, putPlans } from '#functions/commerce/plans/index';
import { transact } from '#functions/platform/table/index';
import { DAY, HOUR, MINUTE } from '#shared/time';
import { newCloud } from '#test/cloud';
import { buy, coinsOf, deliver, fuelOf, newBuyer, newCoupon, order, pay, stored } from '#test/payments';

let cloud;
beforeAll(async () => (cloud = await newCloud()));
afterEach(() => (cloud.razorpay.faults.plan = undefined));
afterAll(() => cloud.stop());

/** Lets time pass, and logs the student in again. */
async function after(time, { email }) {
  cloud.clock.advance(time);
  await cloud.settle();
  return cloud.newUser({ email });
}

const notificationsOf = async (student) => (await student.get('/api/notifications')).body.notifications;
const mailsTo = async ({ email }) => (await cloud.inbox.newestFirst()).filter(({ to }) => to === email);

describe('when Razorpay', () => {
  it('makes the order and then times out, that order is found and used', async () => {
    const student = await newBuyer(cloud);
    cloud.razorpay.faults.plan = (method) => (method === 'POST' ? 'lostReply' : undefined);
    const opened = await order(student, 'coins100');
    expect(await cloud.razorpay.ordersWithReceipt(opened.orderId)).toMatchObject([
      { id: opened.gatewayOrderId },
    ]);
    await pay(cloud, opened);
    expect(await coinsOf(student)).toBe(100);
  });

  it.each(['timeout', 'badGateway'])(
    'fails with a %s, the student is told and a retry uses the same order',
    async (fault) => {
      const student = await newBuyer(cloud);
      cloud.razorpay.faults.plan = (method) => (method === 'POST' ? fault : undefined);
      expect(await student.post('/api/orders', { planId: 'coins100' })).toMatchObject({
        status: 503,
        body: { error: { code: 'gateway_unavailable' } },
      });
      cloud.razorpay.faults.plan = undefined;
      await buy(cloud, student, 'coins100');
      expect(await stored(cloud, 'order', { userId: student.id })).toMatchObject([{ status: 'paid' }]);
    },
  );

  it('is down at the callback, the order is pending until the sweep grants it', async () => {
    const student = await newBuyer(cloud);
    const opened = await order(student, 'coins100');
    const { response } = await pay(cloud, opened, { deliver: false });
    cloud.razorpay.faults.plan = () => 'badGateway';
    expect((await student.post(`/api/orders/${opened.orderId}/confirm`, response)).body.status).toBe(
      'pending',
    );
    cloud.razorpay.faults.plan = undefined;
    expect(await coinsOf(await after(3 * MINUTE, student))).toBe(100);
  });

  it('captures a failed payment days later and says nothing, it is granted at its old price', async () => {
    let student = await newBuyer(cloud);
    const opened = await order(student, 'coins100', { couponCode: await newCoupon(cloud) });
    await pay(cloud, opened, { outcome: 'failed' });
    student = await after(3 * DAY, student);
    expect((await student.get('/api/orders/last')).body.order).toBeNull();
    await cloud.razorpay.captureLate(opened.gatewayOrderId);
    expect(await coinsOf(await after(6 * HOUR, student))).toBe(100);
  });

  it('is down at the sweep, the order is asked about again later', async () => {
    const student = await newBuyer(cloud);
    await pay(cloud, await order(student, 'coins100'), { deliver: false });
    cloud.razorpay.faults.plan = () => 'badGateway';
    expect(await coinsOf(await after(3 * MINUTE, student))).toBe(0);
    expect((await stored(cloud, 'order', { userId: student.id }))[0].checkAt).toBeGreaterThan(
      cloud.clock.now(),
    );
    cloud.razorpay.faults.plan = undefined;
    expect(await coinsOf(await after(3 * MINUTE, student))).toBe(100);
  });

  it('cannot be asked for a week, the sweep still finds the payment', async () => {
    const student = await newBuyer(cloud);
    await pay(cloud, await order(student, 'coins100'), { deliver: false });
    cloud.razorpay.faults.plan = () => 'badGateway';
    await after(7 * DAY, student);
    cloud.razorpay.faults.plan = undefined;
    expect(await coinsOf(await after(6 * HOUR, student))).toBe(100);
  });

  it('never answers about an order, the sweep gives it up in the end', async () => {
    const student = await newBuyer(cloud);
    await order(student, 'coins100');
    cloud.razorpay.faults.plan = () => 'badGateway';
    await after(61 * DAY, student);
    expect((await stored(cloud, 'order', { userId: student.id }))[0].checkAt).toBeUndefined();
  });

  it('captures after the sweep has given up, the webhook still grants', async () => {
    let student = await newBuyer(cloud);
    const opened = await order(student, 'coins100');
    await pay(cloud, opened, { outcome: 'authorized' });
    student = await after(6 * DAY, student);
    const [given] = await stored(cloud, 'order', { userId: student.id });
    expect([given.status, given.checkAt]).toEqual(['failed', undefined]);
    await deliver(cloud, (await cloud.razorpay.captureLate(opened.gatewayOrderId)).webhooks[0]);
    expect(await coinsOf(student)).toBe(100);
  });
});

describe('a quote', () => {
  it.each([
    [30 * MINUTE, 100, 'paid'],
    [2 * HOUR, 0, 'paid'],
    [2 * HOUR, 100, 'parked'],
  ])('paid after %i ms, its price having risen by %i, is %s', async (wait, rise, status) => {
    const student = await newBuyer(cloud);
    const opened = await order(student, 'coins500');
    await cloud.run(async () =>
      transact([putPlans((await listPlans()).map((plan) => ({ ...plan, price: plan.price + rise })))]),
    );
    const later = await after(wait, student);
    await pay(cloud, opened);
    expect((await later.get(`/api/orders/${opened.orderId}`)).body).toMatchObject({
      status,
      quote: opened.quote,
    });
  });
});

describe('guessing coupons', () => {
  it('stops at ten codes an hour, even in a burst, and then hides a right one too', async () => {
    cloud.clock.advance(HOUR - (cloud.clock.now() % HOUR));
    const [student, right] = [await newBuyer(cloud), await newCoupon(cloud)];
    const guess = async (who, couponCode) =>
      (await who.post('/api/orders/quote', { planId: 'thorium', couponCode })).status;
    const statuses = await Promise.all(
      Array.from({ length: 25 }, (_, index) => guess(student, `GUESS${index}`)),
    );

    expect([400, 429].map((status) => statuses.filter((each) => each === status).length)).toEqual([10, 15]);
    expect(await guess(student, right)).toBe(429);
    expect(await guess(await after(HOUR, student), right)).toBe(200);
  });
});

describe('Fuel', () => {
  const dashboard = async (student) => (await student.get('/api/fuel')).body.subscription;

  it('paid for twice at once runs for both, and is flagged', async () => {
    const student = await newBuyer(cloud);
    const opened = [await order(student, 'thorium'), await order(student, 'uranium')];
    await Promise.all(opened.map((each) => pay(cloud, each)));
    expect(await dashboard(student)).toMatchObject({ daysLeft: 120, totalDays: 120 });
    expect(await stored(cloud, 'capture', { userId: student.id, flag: 'paidTwice' })).toMatchObject([
      { granted: true },
    ]);
  });

  it('is renewed from its expiry in its last days only, which cancels the reminder', async () => {
    let student = await newBuyer(cloud);
    const { validity } = await buy(cloud, student, 'thorium');
    expect((await student.post('/api/orders', { planId: 'radium' })).body.error.code).toBe(
      'already_subscribed',
    );
    student = await after(16 * DAY, student);
    await buy(cloud, student, 'uranium');

    expect(await fuelOf(student)).toEqual({
      plan: 'uranium',
      name: 'Uranium',
      expiresAt: validity.until + 90 * DAY,
    });
    expect(await stored(cloud, 'capture', { userId: student.id, flag: 'paidTwice' })).toEqual([]);
    expect((await notificationsOf(await after(8 * DAY, student))).map(({ kind }) => kind)).toEqual([
      'receipt',
      'receipt',
    ]);
  });

  it('brings one reminder a week before its end, and keeps its dashboard after it', async () => {
    let student = await newBuyer(cloud);
    await buy(cloud, student, 'thorium');
    await student.put('/api/fuel/badge', { badge: 11 });
    await student.delete('/api/notifications');
    expect(await notificationsOf(await after(22 * DAY, student))).toEqual([]);
    await after(DAY, student);
    student = await after(8 * DAY, student);

    expect(await notificationsOf(student)).toMatchObject([{ kind: 'fuel', path: '/fuel' }]);
    expect((await mailsTo(student)).map(({ subject }) => subject.slice(0, 14))).toEqual([
      'Your Fuel runs',
      'Your receipt f',
    ]);
    expect(await dashboard(student)).toMatchObject({
      running: false,
      daysLeft: 0,
      totalDays: 30,
      badge: 11,
      renewalOpen: true,
    });
    expect((await student.put('/api/fuel/badge', { badge: 2 })).body.error.code).toBe('fuel_required');
  });
});
