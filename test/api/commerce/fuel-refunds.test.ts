import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { remove, transact } from '#functions/platform/table/index';
import { DAY, MINUTE } from '#shared/time';
import { newCloud } from '#test/cloud';
import { deliver, fuelOf, newBuyer, order, pay } from '#test/payments';

let cloud;
beforeAll(async () => (cloud = await newCloud()));
afterAll(() => cloud.stop());

/** A student whose login outlasts the clock. Time is counted in days from now. */
async function newSubscriber() {
  let student = await newBuyer(cloud);
  const start = cloud.clock.now();
  // The real clock runs on beneath the test's, by far less than half a day.
  const dayOf = (time) => Math.round((time - start) / DAY);
  return {
    id: student.id,
    async wait(days) {
      cloud.clock.advance(days * DAY + MINUTE);
      student = await cloud.newUser({ email: student.email });
    },
    async buy(planId) {
      const opened = await order(student, planId);
      const { paymentId, webhooks } = await pay(cloud, opened, { deliver: false });
      await deliver(cloud, webhooks[1]);
      return { ...opened, paymentId };
    },
    async refund({ paymentId }, amount) {
      await deliver(cloud, (await cloud.razorpay.reversals.refund(paymentId, { amount })).webhooks[1]);
    },
    async give(days) {
      const admin = await cloud.newUser({ roles: ['admin'] });
      const gift = { giftId: randomUUID(), plan: 'thorium', days, reason: 'A test' };
      expect((await admin.put(`/api/staff/people/${student.id}/fuel`, gift)).status).toBe(200);
    },
    lastDay: async () => dayOf((await fuelOf(student))?.expiresAt ?? start),
    async lastDayOf({ orderId }) {
      return dayOf((await student.get(`/api/orders/${orderId}`)).body.expiresAt);
    },
  };
}

it.each([
  ['as it is stored today', () => undefined],
  [
    'from orders that were stored without periods',
    (id) => cloud.run(() => transact([remove({ pk: `USER#${id}`, sk: 'FUEL_PERIODS' })])),
  ],
])('moves a renewal up when the Fuel before it is refunded, %s', async (_, forgetPeriods) => {
  const student = await newSubscriber();
  const a = await student.buy('thorium');
  await student.wait(17);
  const b = await student.buy('thorium');
  await student.refund(a);
  await forgetPeriods(student.id);
  expect([await student.lastDay(), await student.lastDayOf(b)]).toEqual([47, 47]);

  await student.wait(31);
  const c = await student.buy('thorium');
  await forgetPeriods(student.id);
  await student.refund(b);
  expect([await student.lastDay(), await student.lastDayOf(c)]).toEqual([78, 78]);
});

const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ buy: fc.constantFrom('thorium', 'thorium', 'uranium') }) },
  { weight: 4, arbitrary: fc.record({ refund: fc.nat(2), halves: fc.constantFrom(1, 2) }) },
  { weight: 2, arbitrary: fc.record({ wait: fc.integer({ min: 1, max: 40 }) }) },
  { weight: 1, arbitrary: fc.record({ give: fc.integer({ min: 1, max: 12 }) }) },
);

it('gives every purchase and gift its own days, through any purchases, gifts, waits and refunds', async () => {
  for (const steps of fc.sample(fc.array(step, { minLength: 12, maxLength: 12 }), { seed: 18, numRuns: 5 })) {
    const student = await newSubscriber();
    // The model is a queue with an entry for each day to come, which names whose day it is.
    let [queue, today] = [[], 0];
    const purchases = [];
    async function wait(days) {
      await student.wait(days);
      [queue, today] = [queue.slice(days), today + days];
    }

    for (const { buy, refund, halves, wait: days, give } of steps) {
      const refundable = purchases.filter(({ halvesLeft }) => halvesLeft > 0);
      const refunded = refundable.at(-1 - (refund % refundable.length));
      if (days) await wait(days);
      else if (give) {
        await student.give(give);
        queue.push(...Array.from({ length: give }, () => 'gift'));
      } else if (buy) {
        if (queue.length > 13) await wait(queue.length - 13);
        const purchase = { ...(await student.buy(buy)), days: buy === 'thorium' ? 30 : 90, halvesLeft: 2 };
        purchases.push(purchase);
        queue.push(...Array.from({ length: purchase.days }, () => purchase));
      } else if (refunded) {
        const share = Math.min(halves, refunded.halvesLeft) / 2;
        refunded.halvesLeft -= 2 * share;
        await student.refund(refunded, refunded.quote.total * share);
        for (let day = 0; day < refunded.days * share && queue.includes(refunded); day++)
          queue.splice(queue.lastIndexOf(refunded), 1);
      }

      const history = JSON.stringify(steps);
      expect(Math.max(today, await student.lastDay()), history).toBe(today + queue.length);
      for (const purchase of purchases.filter((each) => queue.includes(each)))
        expect(await student.lastDayOf(purchase), history).toBe(today + queue.lastIndexOf(purchase) + 1);
    }
  }
});
