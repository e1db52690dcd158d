import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { HOUR, MINUTE } from '#shared/time';
import { newCloud } from '#test/cloud';
import { altered, coinsOf, deliver, newBuyer, order, pay, signed, stored } from '#test/payments';

let cloud;
beforeAll(async () => (cloud = await newCloud()));
afterAll(() => cloud.stop());

async function paidButUntold() {
  const student = await newBuyer(cloud);
  const opened = await order(student, 'coins100');
  const { webhooks, paymentId } = await pay(cloud, opened, { deliver: false });
  return { student, opened, paymentId, captured: webhooks[1] };
}

async function setSecret(name, value) {
  const [store, path] = [cloud.state.store('parameters'), `/academy/local/razorpay-${name}`];
  await (value ? store.put(path, value) : store.del(path));
  cloud.clock.advance(6 * MINUTE);
}

describe('a signed webhook', () => {
  it.each([
    ['notes that arrive as []', (webhook) => altered(webhook, { notes: [] })],
    ['non-ASCII text', (webhook) => altered(webhook, { description: 'अनन्या paid ₹ 🎉' })],
    [
      'spacing and escapes of its own',
      ({ body }) => signed(JSON.stringify(JSON.parse(body), null, 3).replace('INR', '\\u0049NR')),
    ],
    [
      'a body that the gateway passes as base64',
      (webhook) => {
        const { body, headers } = altered(webhook, { description: 'अनन्या' });
        return { body, headers: { ...headers, 'content-type': 'application/octet-stream' } };
      },
    ],
  ])('with %s is applied once, and stored each time', async (_, reshape) => {
    const { student, captured, paymentId } = await paidButUntold();
    const webhook = reshape(captured);
    expect(await deliver(cloud, webhook)).toEqual({ status: 200, outcome: 'applied' });
    expect(await deliver(cloud, webhook)).toEqual({ status: 200, outcome: 'duplicate' });
    expect(await coinsOf(student)).toBe(100);
    expect(await stored(cloud, 'delivery', { paymentId })).toMatchObject(
      ['applied', 'duplicate'].map((outcome) => ({ outcome, body: webhook.body, event: 'payment.captured' })),
    );
  });

  it.each([
    [{ amount: 100 }, 'wrongAmount'],
    [{ currency: 'USD' }, 'wrongCurrency'],
    [{ status: 'refunded' }, 'alreadyRefunded'],
    [{ order_id: 'order_unknown' }, 'unknownOrder'],
    [{ order_id: null }, 'unknownOrder'],
  ])('with %j is parked as %s and grants nothing', async (fields, flag) => {
    const { student, captured, paymentId } = await paidButUntold();
    expect((await deliver(cloud, altered(captured, fields))).outcome).toBe('parked');
    expect(await stored(cloud, 'capture', { id: paymentId })).toMatchObject([{ flag, granted: false }]);
    expect(await coinsOf(student)).toBe(0);
  });

  it('parks a second payment of a paid order, and tells the student', async () => {
    const { student, captured, opened } = await paidButUntold();
    await deliver(cloud, captured);
    expect((await deliver(cloud, altered(captured, { id: 'pay_second' }))).outcome).toBe('parked');
    expect((await student.get(`/api/orders/${opened.orderId}`)).body.status).toBe('paid');
    expect((await student.get('/api/notifications')).body.notifications[0].body).toMatch(/already been paid/);
    expect(await coinsOf(student)).toBe(100);
  });

  it("is logged and ignored if it is another stage's, or of another event", async () => {
    const { captured, paymentId } = await paidButUntold();
    await deliver(cloud, altered(captured, { order_id: 'order_other', notes: { stage: 'prod' } }));
    await deliver(cloud, signed(captured.body.replace('payment.captured', 'payment.downtime.started')));
    expect(await stored(cloud, 'delivery', { paymentId })).toMatchObject([
      { outcome: 'ignored' },
      { outcome: 'ignored' },
    ]);
    expect(await stored(cloud, 'capture', { id: paymentId })).toEqual([]);
  });

  it('is kept when applying it fails, and applied later', async () => {
    const { student, captured, paymentId } = await paidButUntold();
    cloud.databaseFaults.plan = (_, { Key }) =>
      Key?.pk?.S.startsWith('GATEWAY_ORDER') ? 'crash' : undefined;
    expect(await deliver(cloud, captured)).toEqual({ status: 200, outcome: 'failed' });
    cloud.databaseFaults.plan = undefined;
    cloud.clock.advance(MINUTE);
    await cloud.settle();
    expect(await stored(cloud, 'delivery', { paymentId })).toMatchObject([{ outcome: 'applied' }]);
    expect(await coinsOf(student)).toBe(100);
  });

  it('gets a 5xx when it cannot be stored, so that Razorpay sends it again', async () => {
    const { captured } = await paidButUntold();
    cloud.databaseFaults.plan = (_, { Item }) => (Item?.type.S === 'delivery' ? 'crash' : undefined);
    const { status } = await deliver(cloud, captured);
    cloud.databaseFaults.plan = undefined;
    expect(status).toBeGreaterThanOrEqual(500);
  });
});

describe('the signature', () => {
  it.each([
    ['absent', ({ body }) => ({ body })],
    ['short', ({ body }) => ({ body, headers: { 'x-razorpay-signature': 'ab' } })],
    ["another secret's", ({ body }) => signed(body, 'another')],
    ["another body's", ({ body, headers }) => ({ body: `${body} `, headers })],
  ])('is refused when it is %s', async (_, spoil) => {
    const { student, captured } = await paidButUntold();
    expect((await deliver(cloud, spoil(captured))).status).toBe(401);
    expect(await coinsOf(student)).toBe(0);
  });

  it('has its rejections logged up to 100 an hour, and cut short', async () => {
    cloud.clock.advance(HOUR - (cloud.clock.now() % HOUR));
    const body = randomUUID().padEnd(5000, 'x');
    await Promise.all(Array.from({ length: 110 }, () => deliver(cloud, { body })));
    expect(await stored(cloud, 'delivery', { outcome: 'rejected', body: body.slice(0, 2048) })).toHaveLength(
      100,
    );
  });

  it('may be of the previous secret, and is never accepted while no secret is set', async () => {
    const statusWith = async (secret) => (await deliver(cloud, signed('{"event":"other"}', secret))).status;
    const statuses = () => Promise.all(['new', 'old', ''].map(statusWith));
    await setSecret('previous-webhook-secret', 'old');
    await setSecret('webhook-secret', 'new');
    expect(await statuses()).toEqual([200, 200, 401]);
    await setSecret('webhook-secret', undefined);
    expect(await statuses()).toEqual([401, 401, 401]);
  });
});
