import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { saveAddress } from '#functions/accounts/account/store';
import { serviceLines } from '#functions/commerce/orders/invoices/wording';
import { putPlans } from '#functions/commerce/plans/index';
import { DEFAULT_PLANS } from '#functions/commerce/plans/model';
import { transact } from '#functions/platform/table/index';
import { MINUTE } from '#shared/time';
import { newCloud } from '#test/cloud';
import { ADDRESS, buy, coinsOf, newBuyer, newCoupon, order, stored } from '#test/payments';

let cloud;
beforeAll(async () => (cloud = await newCloud()));
afterAll(() => cloud.stop());

const errorOf = async (reply) => (await reply).body.error;

describe('a free order whose reply was lost', () => {
  it.each([
    ['coins100', 5],
    ['coins100', 1],
    ['thorium', 5],
  ])(
    'of %s, with a coupon of %i uses, is returned again for its request id',
    async (planId, usesPerStudent) => {
      const student = await newBuyer(cloud);
      const couponCode = await newCoupon(cloud, { percent: 100, usesPerStudent });
      const request = { couponCode, requestId: randomUUID() };
      const first = await order(student, planId, request);

      expect(await order(student, planId, request)).toEqual(first);
      expect(await stored(cloud, 'order', { userId: student.id })).toHaveLength(1);
    },
  );

  it('is granted once without a request id too, and again when that is meant', async () => {
    const student = await newBuyer(cloud);
    const couponCode = await newCoupon(cloud, { percent: 100, usesPerStudent: 5 });
    await Promise.all([1, 2, 3].map(() => order(student, 'coins100', { couponCode })));
    expect(await coinsOf(student)).toBe(100);

    await order(student, 'coins100', { couponCode, requestId: randomUUID() });
    cloud.clock.advance(11 * MINUTE);
    await order(student, 'coins100', { couponCode });
    expect(await coinsOf(student)).toBe(300);
  });
});

describe('what a plan gives', () => {
  const CHANGES = { coins500: { name: 'Starter', coins: 400 }, uranium: { months: 2 } };
  beforeAll(() =>
    cloud.run(() => transact([putPlans(DEFAULT_PLANS.map((plan) => ({ ...plan, ...CHANGES[plan.id] })))])),
  );

  it('is on the invoice and in the checkout, whatever its name', async () => {
    const student = await newBuyer(cloud);
    expect((await order(student, 'coins500')).checkout.description).toBe('Starter (400 coins)');
    const [invoice] = await stored(cloud, 'invoice', { orderId: (await buy(cloud, student, 'coins500')).id });
    expect(serviceLines(invoice)[0]).toBe('Starter (400 coins)');
  });

  it.each([
    ['coins500', { total: 52_982, coins: 500 }, 0, /now Starter \(400 coins\)/],
    ['coins500', { total: 0, coins: 500 }, 100, /now Starter/],
    ['uranium', { total: 153_282, months: 3 }, 0, /now Uranium Fuel, 2 months/],
    ['uranium', { total: 100, months: 2 }, 0, /price has changed/],
  ])('stops an order of %s that was shown as %j', async (planId, expected, percent, message) => {
    const student = await newBuyer(cloud);
    const couponCode = percent ? await newCoupon(cloud, { percent }) : undefined;
    expect(await errorOf(student.post('/api/orders', { planId, couponCode, expected }))).toMatchObject({
      code: 'price_changed',
      message: expect.stringMatching(message),
    });
    expect(await stored(cloud, 'order', { userId: student.id })).toEqual([]);
  });
});

describe('text that an invoice cannot print', () => {
  it.each([
    ['name', 'عائشہ'],
    ['address', '12 Test Road 🏠'],
    ['city', '東京'],
  ])('is refused in the %s, where Indian scripts are taken', async (field, text) => {
    const student = await newBuyer(cloud, { [field]: 'राम முருகன்' });
    expect(await errorOf(student.put('/api/me/address', { ...ADDRESS, [field]: text }))).toEqual({
      code: 'address_unprintable',
      message: expect.stringContaining(`in the ${field}.`),
      messageId: expect.any(String),
      params: { quoted: expect.any(String), what: { id: `the ${field}`, english: `the ${field}` } },
    });
  });

  it('is caught before payment in an address that was already stored, and in a legal name', async () => {
    const student = await newBuyer(cloud);
    const purchase = { planId: 'coins100', gstin: '27AAPFU0939F1ZV', legalName: '東京 Ltd' };
    expect((await errorOf(student.post('/api/orders', purchase))).message).toMatch(
      '“東京” in the legal name',
    );

    const address = { ...ADDRESS, name: '李明', countryName: 'India', phone: '+919876543210' };
    await cloud.run(() => transact([saveAddress(student.id, address)]));
    expect((await errorOf(student.post('/api/orders', { planId: 'coins100' }))).code).toBe(
      'address_unprintable',
    );
  });

  it("is refused in a plan's name", async () => {
    const admin = await cloud.newUser({ roles: ['admin'] });
    const { plans, revision } = (await admin.get('/api/staff/selling/plans')).body;
    plans[0].name = 'Hot 🔥';
    expect((await errorOf(admin.put('/api/staff/selling/plans', { plans, revision }))).message).toMatch(
      '“🔥”',
    );
  });
});
