import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { keysFrom } from '#infra/local/razorpay/keys';
import { newCloud } from '#test/cloud';
import { newBuyer, order, pay, stored } from '#test/payments';

let cloud;
beforeAll(async () => (cloud = await newCloud()));
afterAll(() => cloud.stop());

const submit = async (route, fields) =>
  (
    await fetch(`${cloud.url}/local/razorpay/${route}`, { method: 'POST', body: new URLSearchParams(fields) })
  ).text();

describe('the sandbox', () => {
  const IN_ORDER = ['payment.authorized', 'payment.captured', 'order.paid'];

  it.each([
    ['normal', IN_ORDER],
    ['repeat', [...IN_ORDER, ...IN_ORDER]],
    ['reorder', IN_ORDER.toReversed()],
    ['delay', []],
    ['drop', []],
  ])('set to %s delivers %j', async (mode, events) => {
    expect(await submit('mode', { mode })).toMatch(`value="${mode}" selected`);
    const { paymentId } = await pay(cloud, await order(await newBuyer(cloud), 'coins100'));
    expect((await stored(cloud, 'delivery', { paymentId })).map(({ event }) => event)).toEqual(events);
  });

  it('sends a dropped webhook from the page, and refuses to have an order paid twice', async () => {
    await submit('mode', { mode: 'drop' });
    const opened = await order(await newBuyer(cloud), 'coins100');
    await pay(cloud, opened);
    const [{ key }] = await cloud.razorpay.webhooks.newestFirst();
    await submit('send', { key });

    expect(await stored(cloud, 'order', { id: opened.orderId })).toMatchObject([{ status: 'paid' }]);
    expect((await cloud.visitor.post('/local/razorpay/pay', { ...opened, outcome: 'captured' })).status).toBe(
      400,
    );
  });

  it('refunds and disputes from the page', async () => {
    await submit('mode', { mode: 'normal', pending: 'on' });
    const { paymentId: payment } = await pay(cloud, await order(await newBuyer(cloud), 'coins100'));
    expect(await submit('refund', { payment })).toMatch('Fail the refund');
    await submit('fail-refund', { payment });
    expect(await submit('dispute', { payment })).toMatch('Win the dispute');
    await submit('win-dispute', { payment });

    const statuses = (await stored(cloud, 'reversal', { paymentId: payment })).map(({ status }) => status);
    expect(statuses).toEqual(['won', 'failed']);
  });

  it('lists the latest payments first, also of those made within a second', async () => {
    const ids = [];
    for (let count = 0; count < 12; count++) {
      const { id } = await cloud.razorpay.createOrder({ amount: 100, currency: 'INR' });
      cloud.clock.advance(1);
      ids.unshift((await cloud.razorpay.pay(id, 'captured')).paymentId);
    }
    const page = await submit('mode', { mode: 'normal' });
    expect(page.match(/(?<=<small>)pay_\w+/g)).toEqual(ids.slice(0, 5));
  });

  it("gives way to Razorpay's test keys, and never to live ones", () => {
    expect(keysFrom({})).toBeUndefined();
    expect(keysFrom({ RAZORPAY_KEY_ID: 'rzp_test_a', RAZORPAY_KEY_SECRET: 'b' })).toEqual({
      keyId: 'rzp_test_a',
      keySecret: 'b',
    });
    expect(() => keysFrom({ RAZORPAY_KEY_ID: 'rzp_live_a', RAZORPAY_KEY_SECRET: 'b' })).toThrow(/test key/);
  });
});
