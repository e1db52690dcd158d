import { beforeAll, describe, expect, it } from 'vitest';
import { sharedCloud } from '#test/cloud';
import {
  ADDRESS,
  buy,
  coinsOf,
  deliver,
  fuelOf,
  newBuyer,
  newCoupon,
  order,
  pay,
  stored,
} from '#test/payments';

let cloud;
beforeAll(async () => (cloud = await sharedCloud()));

const quote = (student, purchase) => student.post('/api/orders/quote', { planId: 'thorium', ...purchase });
const codeOf = async (reply) => (await reply).body.error?.code;
const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));

describe('what is on sale', () => {
  it('is the default plans and packs, with their savings', async () => {
    const fuel = (await cloud.visitor.get('/api/public/plans/fuel')).body;
    const coins = (await cloud.visitor.get('/api/public/plans/coins')).body;
    expect(fuel.plans.slice(0, 2)).toMatchObject([
      { id: 'thorium', price: 49_900, months: 1, saved: 0 },
      { saved: 19_800 },
    ]);
    expect(coins.plans.filter(({ popular }) => popular)).toMatchObject([{ coins: 1000 }]);
  });
});

describe('the address', () => {
  it('is saved tidied, with the coded name of its state', async () => {
    const student = await newBuyer(cloud, { state: 'u.p.', number: '098765 43210', address: '1\nRoad' });
    expect((await student.get('/api/me/address')).body.address).toEqual({
      ...ADDRESS,
      state: 'Uttar Pradesh',
      number: '09876543210',
      address: '1 Road',
    });
    expect((await order(student, 'thorium')).checkout.prefill.contact).toBe('+919876543210');
  });

  it.each([{ pincode: '1' }, { country: 'ZZ' }, { state: 'Texas' }])(
    'is refused with %j, and the old one stays',
    async (bad) => {
      const student = await newBuyer(cloud);
      const { body } = await student.put('/api/me/address', { ...ADDRESS, ...bad });
      expect(body.error.message).toMatch(`${Object.keys(bad)[0]}: `);
      expect((await student.get('/api/me/address')).body.address).toEqual(ADDRESS);
    },
  );

  it('has states to choose from', async () => {
    const states = async (code) => (await cloud.visitor.get(`/api/public/countries/${code}/states`)).body;
    expect(await states('IN')).toEqual({ freeText: false, states: expect.arrayContaining(['Ladakh']) });
    expect(await states('US')).toEqual({ freeText: true, states: expect.arrayContaining(['Texas']) });
  });

  it('is needed for a price', async () => {
    expect(await codeOf(quote(await cloud.newUser()))).toBe('address_required');
  });
});

describe('49900 paise at 15% off', () => {
  const WITHIN = { cgst: 3817, sgst: 3817, igst: 0, total: 50_049 };
  const BETWEEN = { cgst: 0, sgst: 0, igst: 7635, total: 50_050 };

  it.each([
    ['in Uttar Pradesh', { state: 'Uttar Pradesh' }, undefined, WITHIN],
    ['in another state', {}, undefined, BETWEEN],
    ['abroad', { country: 'US', state: 'Uttar Pradesh' }, undefined, BETWEEN],
    ["with another state's GSTIN", { state: 'Uttar Pradesh' }, '27AAPFU0939F1ZV', BETWEEN],
  ])('%s is the same in the preview, at Razorpay and on the invoice', async (_, address, gstin, taxes) => {
    const student = await newBuyer(cloud, address);
    const purchase = { couponCode: ` ${(await newCoupon(cloud)).toLowerCase()} `, gstin, price: 1 };
    const expected = { price: 49_900, discount: 7485, taxable: 42_415, ...taxes };

    expect((await quote(student, purchase)).body.quote).toEqual(expected);
    expect(await stored(cloud, 'order', { userId: student.id })).toEqual([]);
    await buy(cloud, student, 'thorium', purchase);
    expect(await stored(cloud, 'capture', { userId: student.id })).toMatchObject([{ amount: taxes.total }]);
    expect(await stored(cloud, 'invoice', { userId: student.id })).toMatchObject([{ quote: expected }]);
  });

  it('is refused with a GSTIN whose check character is wrong', async () => {
    const { body } = await (
      await newBuyer(cloud)
    ).post('/api/orders', { planId: 'thorium', gstin: '27AAPFU0939F1ZW' });
    expect(body.error).toEqual({ code: 'gstin_incorrect', message: 'GSTIN is incorrect.' });
  });
});

describe('a coupon', () => {
  it.each([
    [{ expiresAt: 1 }, 'coupon_expired'],
    [{ planIds: ['radium'] }, 'coupon_invalid'],
    [{ percent: 99.9 }, 'total_too_small'],
  ])('with %j gives %s', async (coupon, code) => {
    expect(await codeOf(quote(await newBuyer(cloud), { couponCode: await newCoupon(cloud, coupon) }))).toBe(
      code,
    );
  });

  it('is listed only if advertised and still usable', async () => {
    const student = await newBuyer(cloud);
    const [shown, hidden] = [await newCoupon(cloud, { advertised: true }), await newCoupon(cloud)];
    const listed = async () =>
      (await student.get('/api/coupons')).body.coupons
        .map(({ code }) => code)
        .filter((code) => [shown, hidden].includes(code));
    expect(await listed()).toEqual([shown]);
    await buy(cloud, student, 'coins100', { couponCode: shown });
    expect(await listed()).toEqual([]);
    expect(await codeOf(quote(student, { couponCode: shown }))).toBe('coupon_expired');
  });

  it('of one use gives one discounted grant to twenty concurrent payments, and parks the rest', async () => {
    const [student, couponCode] = [await newBuyer(cloud), await newCoupon(cloud)];
    const opened = [];
    for (let index = 0; index < 20; index++) {
      opened.push(
        await order(student, 'coins100', {
          couponCode,
          gstin: '27AAPFU0939F1ZV',
          legalName: `Firm ${index}`,
        }),
      );
    }
    await Promise.all(opened.map((each) => pay(cloud, each)));

    const { items } = (await student.get('/api/orders')).body;
    expect(await coinsOf(student)).toBe(100);
    expect(items.filter(({ status }) => status === 'paid')).toHaveLength(1);
    expect(
      items.filter(({ status, reason }) => status === 'parked' && /coupon had already/.test(reason)),
    ).toHaveLength(19);
  });

  it('of 100% skips Razorpay, once in twenty concurrent uses', async () => {
    const [student, couponCode] = [await newBuyer(cloud), await newCoupon(cloud, { percent: 100 })];
    const replies = await times(20, () => student.post('/api/orders', { planId: 'coins500', couponCode }));

    expect(replies.filter(({ status }) => status === 200)).toMatchObject([
      { body: { status: 'paid', gatewayOrderId: null } },
    ]);
    expect(replies.filter(({ body }) => body.error?.code === 'coupon_expired')).toHaveLength(19);
    expect(await coinsOf(student)).toBe(500);
    expect((await student.get('/api/orders/last')).body.order).toBeNull();
  });
});

describe('an order', () => {
  it('is one for twenty clicks, and another once the terms change', async () => {
    const student = await newBuyer(cloud);
    const opened = await times(20, () => order(student, 'thorium'));
    expect(new Set(opened.map(({ orderId, gatewayOrderId }) => orderId + gatewayOrderId)).size).toBe(1);
    await student.put('/api/me/address', { ...ADDRESS, state: 'Goa' });
    expect((await order(student, 'thorium')).orderId).not.toBe(opened[0].orderId);
  });

  it('is granted once when the success handler fires twice and no webhook comes', async () => {
    const student = await newBuyer(cloud);
    const opened = await order(student, 'coins100');
    const { response } = await pay(cloud, opened, { deliver: false });
    const replies = await times(2, () => student.post(`/api/orders/${opened.orderId}/confirm`, response));
    expect(replies.map(({ body }) => body.status)).toEqual(['paid', 'paid']);
    expect(await coinsOf(student)).toBe(100);
  });

  it("is not confirmed by another order's signature", async () => {
    const student = await newBuyer(cloud);
    const [cheap, dear] = [await order(student, 'coins100'), await order(student, 'coins5000')];
    const { response } = await pay(cloud, cheap, { deliver: false });
    expect(await codeOf(student.post(`/api/orders/${dear.orderId}/confirm`, response))).toBe(
      'invalid_signature',
    );
  });

  it.each([
    ['captured', 100],
    ['failed', 0],
  ])('takes the form post of a %s payment, and redirects', async (outcome, coins) => {
    const student = await newBuyer(cloud);
    const opened = await order(student, 'coins100');
    const { response = { 'error[code]': 'BAD_REQUEST_ERROR' } } = await pay(cloud, opened, {
      outcome,
      deliver: false,
    });
    const reply = await fetch(opened.callbackUrl, {
      method: 'POST',
      body: new URLSearchParams(response),
      redirect: 'manual',
    });
    expect([reply.status, reply.headers.get('location')]).toEqual([
      303,
      `/confirm-payment?order=${opened.orderId}`,
    ]);
    expect(await coinsOf(student)).toBe(coins);
  });

  it('stays open through a dismissal and a decline, which the last transaction shows', async () => {
    const student = await newBuyer(cloud);
    const last = async () => (await student.get('/api/orders/last')).body.order;
    const opened = await order(student, 'thorium');
    const report = (ending) => student.post(`/api/orders/${opened.orderId}/report`, { ending });
    expect(await last()).toBeNull();
    await report('dismissed');
    expect(await last()).toMatchObject({ status: 'failed', reason: 'Cancelled by customer.' });

    expect(await order(student, 'thorium')).toEqual(opened);
    await pay(cloud, opened, { outcome: 'failed', deliver: false });
    expect((await report('failed')).body.reason).toMatch(/declined by the bank/);

    await pay(cloud, opened, { deliver: false });
    expect((await report('dismissed')).body).toMatchObject({ status: 'paid' });
    expect((await last()).reason).toBeUndefined();
  });

  it('is pending, and cannot be paid again, while a payment awaits capture', async () => {
    const student = await newBuyer(cloud);
    const opened = await order(student, 'thorium');
    const declined = await pay(cloud, opened, { outcome: 'failed', deliver: false });
    await pay(cloud, opened, { outcome: 'authorized' });
    await deliver(cloud, declined.webhooks[0]);

    const again = await order(student, 'thorium');
    expect([again.orderId, again.status, again.checkout]).toEqual([opened.orderId, 'pending', undefined]);
    expect(await fuelOf(student)).toBeNull();
  });

  it('is hidden from every other student, with its invoice', async () => {
    const [owner, other] = [await newBuyer(cloud), await cloud.newUser({ roles: ['admin'] })];
    const path = `/api/orders/${(await buy(cloud, owner, 'coins100')).id}`;
    const replies = await Promise.all([
      other.get(path),
      other.get(`${path}/invoice`),
      other.post(`${path}/report`, { ending: 'failed' }),
      other.post(`${path}/confirm`, { razorpay_payment_id: 'a', razorpay_signature: 'a' }),
    ]);
    const { status, body } = await owner.get(`${path}/invoice`);

    expect(replies.map((reply) => reply.status)).toEqual([404, 404, 404, 404]);
    expect((await other.get('/api/orders')).body.items).toEqual([]);
    expect(status).toBe(200);
    expect(await (await fetch(`${cloud.url}/invoices/${body.fileName}`)).text()).not.toMatch(/^%PDF/);
  });
});
