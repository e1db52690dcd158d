import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { SANDBOX_KEYS } from '#infra/local/razorpay/keys';
import { HOUR, istMonth, MINUTE } from '#shared/time';
import { newCloud } from '#test/cloud';
import { newClerk } from '#test/finance';
import { buy, coinsOf, deliver, newBuyer, order, pay, signed, stored } from '#test/payments';

let cloud;
beforeAll(async () => (cloud = await newCloud()));
afterAll(() => cloud.stop());
afterEach(() => void (cloud.razorpay.faults.plan = undefined));

async function callSandbox(path, secret = SANDBOX_KEYS.keySecret) {
  const authorization = `Basic ${btoa(`${SANDBOX_KEYS.keyId}:${secret}`)}`;
  return (await fetch(`${cloud.url}/local/razorpay/v1${path}`, { headers: { authorization } })).status;
}

it('finds a dispute whose webhook was lost, in a list that takes no dates', async () => {
  expect([await callSandbox('/disputes?count=1'), await callSandbox('/disputes?from=1')]).toEqual([200, 400]);
  const { paymentId } = await buy(cloud, await newBuyer(cloud), 'coins100');
  await cloud.razorpay.reversals.dispute(paymentId);
  const clerk = await newClerk(cloud);

  expect((await clerk.reconcile(istMonth(cloud.clock.now()))).state).toBe('done');
  expect((await clerk.ok('GET', '/alerts')).open).toMatchObject([{ kind: 'dispute', paymentId }]);
});

it('keeps a refund that met wrong keys, and sends it once they work', async () => {
  expect(await callSandbox('/payments', 'wrong')).toBe(400);
  const student = await newBuyer(cloud);
  const { paymentId, quote } = await buy(cloud, student, 'coins100');
  cloud.razorpay.faults.plan = (method) => (method === 'POST' ? 'wrongKeys' : undefined);
  const { body } = await (await newClerk(cloud)).refund(paymentId, quote.total);
  expect(body.error.code).toBe('gateway_unavailable');

  cloud.razorpay.faults.plan = undefined;
  cloud.clock.advance(2 * MINUTE);
  await cloud.settle();
  expect(await coinsOf(student)).toBe(0);
});

it('takes an event whose time is inside its payload', async () => {
  const { paymentId } = await buy(cloud, await newBuyer(cloud), 'coins100');
  const { reversals } = cloud.razorpay;
  reversals.settings.refundsStayPending = true;
  const { refund } = await reversals.refund(paymentId);
  const [changed] = (await reversals.slowRefunds(paymentId)).webhooks;
  cloud.clock.advance(HOUR);

  expect((await deliver(cloud, changed)).outcome).toBe('applied');
  expect(await stored(cloud, 'reversal', { id: refund.id })).toMatchObject([
    { reportedAt: JSON.parse(changed.body).payload.created_at * 1000 },
  ]);
});

it('takes an event that has no time at all', async () => {
  const student = await newBuyer(cloud);
  const { webhooks } = await pay(cloud, await order(student, 'coins100'), { deliver: false });
  const timeless = { ...JSON.parse(webhooks[1].body), created_at: undefined };

  expect((await deliver(cloud, signed(JSON.stringify(timeless)))).outcome).toBe('applied');
  expect(await coinsOf(student)).toBe(100);
});
