import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/time';
import { newCloud } from '#test/cloud';
import { deliver, newBuyer, newCoupon, order, pay, stored } from '#test/payments';
import { saveProduct, sellCourse } from '#test/products';

let cloud, planIds;
beforeAll(async () => {
  cloud = await newCloud();
  const validity = { kind: 'days', days: 30 };
  const courseIds = [await sellCourse(cloud, { validity, maxSeats: 100 }), await sellCourse(cloud)];
  const bundle = await saveProduct(cloud, { courseIds, validity });
  planIds = { thorium: 'thorium', coins100: 'coins100', course: courseIds[0], bundle };
});
afterAll(() => cloud.stop());

const signals = fc.constantFrom(
  'callback',
  'payment.failed',
  'payment.authorized',
  'payment.captured',
  'order.paid',
  'sweep',
);

/** The signals of one round arrive together. */
const rounds = fc.array(fc.array(signals, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 3 });

const faults = fc.array(
  fc.record({ call: fc.nat(45), kind: fc.constantFrom('conflict', 'throttle', 'lostReply', 'crash') }),
  { maxLength: 4 },
);

/** Numbers the table's calls. A crash ends the work at that call: the SDK does not retry what it gives. */
function inject(planned) {
  let calls = 0;
  cloud.databaseFaults.plan = (action) => {
    const number = calls++;
    const kind = planned.find(({ call }) => call === number)?.kind;
    const isRead = ['GetItem', 'Query'].includes(action);
    return kind === 'conflict' && isRead ? undefined : kind;
  };
}

async function sweep() {
  cloud.clock.advance(3 * MINUTE);
  await cloud.functions
    .invoke('order-sweep', {})
    .catch((error) => expect(error.message).toMatch(/asked for/));
}

/** A payment that failed, was revived by the bank and captured, with nobody told of any of it. */
async function sale(planId) {
  const student = await newBuyer(cloud);
  const opened = await order(student, planId, {
    couponCode: await newCoupon(cloud, { planIds: [planId], maxUses: 1 }),
  });
  const failed = await pay(cloud, opened, { outcome: 'failed', deliver: false });
  const { webhooks, response } = await cloud.razorpay.captureLate(opened.gatewayOrderId);
  const events = [...failed.webhooks, ...webhooks];
  function send(signal) {
    if (signal === 'sweep') return sweep();
    if (signal === 'callback') return student.post(`/api/orders/${opened.orderId}/confirm`, response);
    return deliver(
      cloud,
      events.find(({ body }) => JSON.parse(body).event === signal),
    );
  }
  return { student, send };
}

/** Only what runs by itself: leases lapse, tasks are retried and the sweep comes round. */
async function recover() {
  await cloud.functions.idle();
  cloud.databaseFaults.plan = undefined;
  cloud.clock.advance(HOUR);
  await cloud.settle();
}

/** Everything that the table holds of a student's one purchase. */
async function recordsOf({ id }) {
  const own = (type) => stored(cloud, type, { pk: `USER#${id}` });
  const [orders, [{ fuel, courses = {} }]] = [
    await stored(cloud, 'order', { userId: id }),
    await own('access'),
  ];
  return {
    orders: orders.map(({ status, invoice }) => [status, invoice?.state]),
    captures: (await stored(cloud, 'capture', { userId: id })).map(({ granted }) => granted),
    invoices: (await stored(cloud, 'invoice', { userId: id })).length,
    couponUses: (await own('couponUses'))[0]?.uses,
    notifications: (await own('notification')).map(({ kind }) => kind),
    balance: (await own('coins'))[0]?.balance,
    ledger: (await own('coinEntry')).length,
    fuelDays: fuel && Math.round((fuel.expiresAt - orders[0].createdAt) / DAY),
    courseDays: Object.values(courses).map((until) => Math.round((until - orders[0].createdAt) / DAY)),
    entitlements: (await own('entitlement')).length,
    capTaken: (await stored(cloud, 'capCount', { pk: `CAP#COUPON#${orders[0].coupon.code}` }))[0].taken,
  };
}

const ONCE = {
  orders: [['paid', 'ready']],
  captures: [true],
  invoices: 1,
  couponUses: 1,
  notifications: ['receipt'],
  courseDays: [],
  entitlements: 0,
  capTaken: 1,
};
const GRANTED_ONCE = {
  thorium: { ...ONCE, ledger: 0, fuelDays: 30 },
  coins100: { ...ONCE, ledger: 1, balance: 100 },
  course: { ...ONCE, ledger: 0, entitlements: 1, courseDays: [30] },
  bundle: { ...ONCE, ledger: 0, entitlements: 1, courseDays: [30, 30] },
};

it('any order, repetition and overlap of signals, with faults anywhere, gives one grant and one invoice', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.keys(GRANTED_ONCE)),
      rounds,
      faults,
      async (planId, arrivals, planned) => {
        const { student, send } = await sale(planIds[planId]);
        inject(planned);
        for (const round of arrivals) await Promise.all(round.map(send));
        await recover();
        expect(await recordsOf(student)).toEqual(GRANTED_ONCE[planId]);
      },
    ),
    { seed: 20_261_225, numRuns: 25, endOnFailure: true },
  );
}, 180_000);

it.each(['crash', 'crashAfter'])(
  'so does a %s at each write that a payment leads to, in turn',
  async (fault) => {
    let reached = true;
    for (let step = 0; reached; step++) {
      const { student, send } = await sale('coins100');
      let writes = 0;
      // Leaves out the tasks' leases, which have tests of their own.
      cloud.databaseFaults.plan = (action, { Item }) =>
        (action === 'TransactWriteItems' || Item) && writes++ === step ? fault : undefined;
      await send('payment.captured');
      await recover();
      reached = writes > step;
      expect(await recordsOf(student)).toEqual(GRANTED_ONCE.coins100);
    }
  },
  180_000,
);

it('and the invoices of all that are numbered without a gap', async () => {
  const sales = await Promise.all(Array.from({ length: 6 }, () => sale('coins100')));
  await Promise.all(sales.map(({ send }) => send('order.paid')));
  await recover();

  const invoices = await stored(cloud, 'invoice');
  const expected = (await stored(cloud, 'series')).flatMap(({ pk, last }) =>
    Array.from(
      { length: last },
      (_, index) => `${pk.replace('SERIES#', '')}/${String(index + 1).padStart(7, '0')}`,
    ),
  );
  expect(new Set(invoices.map(({ number }) => number))).toEqual(new Set(expected));
  expect(invoices).toHaveLength((await stored(cloud, 'order', { status: 'paid' })).length);
});
