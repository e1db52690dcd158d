import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import { DAY, HOUR, MINUTE } from '#shared/time';
import { newCloud } from '#test/cloud';
import { newClerk } from '#test/finance';
import { buy, newBuyer, newCoupon, order, pay } from '#test/payments';
import { opened, openPaid, saveProduct, sellCourse } from '#test/products';

let cloud;
beforeAll(async () => (cloud = await newCloud()));
afterAll(() => cloud.stop());

const MONTH = { kind: 'days', days: 30 };

const quote = async (student, planId, more) =>
  (await student.post('/api/orders/quote', { planId, ...more })).body;
const coursesOf = async (student) => (await student.get('/api/me')).body.courses;
const onSale = async (id) =>
  (await cloud.visitor.get('/api/public/products')).body.products.find((each) => each.id === id);

async function refund({ paymentId, quote: { total } }, amount = total) {
  expect((await (await newClerk(cloud)).refund(paymentId, amount)).status).toBe(200);
  await cloud.functions.idle();
}

async function later(time, student) {
  cloud.clock.advance(time);
  await cloud.settle();
  return student && cloud.newUser({ email: student.email });
}

describe('a course', () => {
  it('opens alone, reminds its buyer, and closes at its end, as its cookie does', async () => {
    const ids = [await sellCourse(cloud, { validity: MONTH }), await sellCourse(cloud)];
    expect(await onSale(ids[0])).toMatchObject({
      name: `Course ${ids[0]}`,
      price: 100_000,
      courseIds: [ids[0]],
    });
    let student = await newBuyer(cloud);
    const { validity, invoice } = await buy(cloud, student, ids[0]);
    expect([validity.until - validity.from, invoice.state]).toEqual([30 * DAY, 'ready']);
    expect(await opened(student, ids)).toEqual([ids[0]]);
    expect((await student.get('/api/me')).body).toMatchObject({
      fuel: null,
      courses: { [ids[0]]: validity.until },
    });

    student = await later(validity.until - MINUTE - cloud.clock.now(), student);
    const { notifications } = (await student.get('/api/notifications')).body;
    expect(notifications.map(({ kind }) => kind)).toEqual(['access', 'receipt']);
    expect((await openPaid(student, ids[0])).body.expiresAt).toBe(validity.until);
    cloud.clock.advance(MINUTE);
    expect(await opened(student, ids)).toEqual([]);
    expect((await student.get('/api/me/products')).body.products).toMatchObject([
      { productId: ids[0], until: validity.until },
    ]);
  });

  it('may be outside Fuel, for life, and priced with GST included', async () => {
    const terms = { outsideFuel: true, validity: { kind: 'life' }, price: 499_900, includesGst: true };
    const [id, inFuel] = [await sellCourse(cloud, terms), await sellCourse(cloud)];
    const subscriber = await newBuyer(cloud, {}, { fuelDays: 30 });
    expect(await opened(subscriber, [id, inFuel])).toEqual([inFuel]);
    expect((await openPaid(subscriber, id)).body.error.code).toBe('purchase_required');

    const paid = await buy(cloud, subscriber, id);
    expect(paid.quote).toMatchObject({ total: 499_900, discount: 0 });
    expect(await coursesOf(subscriber)).toEqual({ [id]: FOR_LIFE });
    expect((await quote(subscriber, id)).error.code).toBe('already_held');
    await refund(paid, 100_000);
    expect(await opened(subscriber, [id])).toEqual([id]);
    await refund(paid, 399_900);
    expect(await opened(subscriber, [id, inFuel])).toEqual([inFuel]);
  });

  it('is sold only between its dates', async () => {
    const saleFrom = cloud.clock.now() + HOUR;
    const id = await sellCourse(cloud, { saleFrom, saleUntil: saleFrom + HOUR });
    const states = [];
    for (const wait of [0, HOUR, HOUR]) {
      cloud.clock.advance(wait);
      states.push([!!(await onSale(id)), (await quote(await newBuyer(cloud), id)).error?.code]);
    }
    expect(states).toEqual([
      [false, 'not_found'],
      [true, undefined],
      [false, 'not_found'],
    ]);
  });

  it('keeps the whole of each renewal that is not refunded, in any order of purchases, refunds and days', async () => {
    const id = await sellCourse(cloud, { validity: MONTH });
    const step = fc.oneof(
      fc.constant('buy'),
      fc.record({ refund: fc.nat(3) }),
      fc.record({ days: fc.constantFrom(7, 40) }),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 5 }), async (steps) => {
        let student = await newBuyer(cloud);
        // The model: the orders that stand, each with its days left, used up from the first.
        const standing = [];
        for (const next of ['buy', ...steps]) {
          if (next === 'buy') standing.push({ paid: await buy(cloud, student, id), left: 30 });
          else if (next.days) {
            let passing = next.days;
            for (const each of standing)
              [each.left, passing] = [Math.max(0, each.left - passing), Math.max(0, passing - each.left)];
            cloud.clock.advance(next.days * DAY);
            student = await cloud.newUser({ email: student.email });
          } else if (standing.length > 0)
            await refund(standing.splice(next.refund % standing.length, 1)[0].paid);
          const left = Math.max(0, Math.round(((await coursesOf(student))[id] - cloud.clock.now()) / DAY));
          expect(left).toBe(standing.reduce((sum, each) => sum + each.left, 0));
        }
      }),
      { seed: 22, numRuns: 5, endOnFailure: true },
    );
  }, 120_000);
});

describe('a bundle', () => {
  async function bundleOfTwo(terms) {
    const courseIds = [await sellCourse(cloud, { validity: MONTH }), await sellCourse(cloud)];
    return { courseIds, id: await saveProduct(cloud, { courseIds, price: 150_000, ...terms }) };
  }

  it('costs the difference, less the days used, and its refund leaves the first course', async () => {
    const { id, courseIds } = await bundleOfTwo();
    let student = await newBuyer(cloud);
    await buy(cloud, student, courseIds[0]);
    expect(await quote(student, id)).toMatchObject({
      quote: { taxable: 50_000 },
      upgrade: { names: [`Course ${courseIds[0]}`] },
    });
    student = await later(6 * DAY, student);
    const couponCode = await newCoupon(cloud, { percent: 10, planIds: [id] });
    const paid = await buy(cloud, student, id, { couponCode });
    expect(paid).toMatchObject({ quote: { taxable: 63_000 }, discounts: { upgrade: 80_000, coupon: 7000 } });
    expect(await opened(student, courseIds)).toEqual(courseIds);
    expect((await quote(student, courseIds[1])).error.code).toBe('already_held');
    await refund(paid);
    expect(await opened(student, courseIds)).toEqual([courseIds[0]]);
    expect((await quote(student, id)).quote.taxable).toBe(70_000);
  });

  it('is parked if what counted towards it is refunded before it is paid', async () => {
    const { id, courseIds } = await bundleOfTwo();
    const student = await newBuyer(cloud);
    const first = await buy(cloud, student, courseIds[0]);
    const upgrade = await order(student, id);
    await refund(first);
    await pay(cloud, upgrade);
    expect((await student.get(`/api/orders/${upgrade.orderId}`)).body.status).toBe('parked');
    expect(await opened(student, courseIds)).toEqual([]);
  });

  it('gives its holders a course that it gains, and takes none that it loses', async () => {
    const { id, courseIds } = await bundleOfTwo();
    const student = await newBuyer(cloud);
    await buy(cloud, student, id);
    const all = [...courseIds, await sellCourse(cloud)];
    await saveProduct(cloud, { id, courseIds: all.slice(1), revision: 1 });
    await cloud.functions.idle();
    expect(await opened(student, all)).toEqual(all);
  });
});

describe('a cap', () => {
  async function rush(count, planId, purchase) {
    const students = await Promise.all(Array.from({ length: count }, () => newBuyer(cloud)));
    const replies = await Promise.all(
      students.map((student) => student.post('/api/orders', { planId, ...purchase })),
    );
    const outcomes = replies.map(({ body }) => body.error?.code ?? body.status);
    return {
      outcomes: outcomes.toSorted((a, b) => a.localeCompare(b)),
      orders: replies.flatMap(({ body }) => (body.error ? [] : body)),
    };
  }

  it('holds a seat for each checkout, frees it if unpaid or refunded, and parks a payment that comes too late', async () => {
    const id = await sellCourse(cloud, { maxSeats: 2 });
    const { outcomes, orders } = await rush(5, id);
    expect(outcomes).toEqual(['created', 'created', 'sold_out', 'sold_out', 'sold_out']);
    await pay(cloud, orders[0]);
    await later(21 * MINUTE);
    expect((await onSale(id)).seatsLeft).toBe(1);

    const student = await newBuyer(cloud);
    const paid = await buy(cloud, student, id);
    await pay(cloud, orders[1]);
    const { order: late } = await (await newClerk(cloud)).timeline(orders[1].orderId);
    expect([late.status, (await onSale(id)).seatsLeft]).toEqual(['parked', 0]);
    const renewal = await buy(cloud, student, id);
    await refund(paid);
    expect((await onSale(id)).seatsLeft).toBe(0);
    await refund(renewal);
    expect((await onSale(id)).seatsLeft).toBe(1);
  });

  it.each([
    ['a flat', { percent: 0, amount: 30_000 }, 'created', 70_000],
    ['a free', { percent: 100 }, 'paid', 0],
  ])('lets only three of eight at once use %s coupon', async (_, size, status, taxable) => {
    const id = await sellCourse(cloud);
    const couponCode = await newCoupon(cloud, { ...size, maxUses: 3, planIds: [id] });
    const { outcomes, orders } = await rush(8, id, { couponCode });
    expect(outcomes).toEqual([...Array(5).fill('coupon_expired'), ...Array(3).fill(status)]);
    expect(orders.map((each) => each.quote.taxable)).toEqual(Array(3).fill(taxable));
  });
});

it('gives a course no coupon that does not name it, and a new plan its own name and no old coupon', async () => {
  const [id, student, admin] = [
    await sellCourse(cloud),
    await newBuyer(cloud),
    await cloud.newUser({ roles: ['admin'] }),
  ];
  expect((await quote(student, id, { couponCode: await newCoupon(cloud) })).error.code).toBe(
    'coupon_invalid',
  );

  const couponCode = await newCoupon(cloud, { planIds: ['radium'] });
  const { plans, revision } = (await admin.get('/api/staff/selling/plans')).body;
  const others = plans.filter((plan) => plan.id !== 'radium');
  const added = ['radium', 'sprint'].map((planId) => ({
    kind: 'fuel',
    id: planId,
    name: 'GATE Sprint',
    months: 2,
    price: 90_000,
  }));
  await admin.put('/api/staff/selling/plans', { plans: others, revision });
  await admin.put('/api/staff/selling/plans', { plans: [...others, ...added], revision: revision + 1 });
  expect((await quote(student, 'radium', { couponCode })).error.code).toBe('coupon_invalid');
  await buy(cloud, student, 'sprint');
  expect((await student.get('/api/me')).body.fuel).toMatchObject({ plan: 'sprint', name: 'GATE Sprint' });
});
