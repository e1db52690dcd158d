import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createProfile } from '#functions/accounts/account/index';
import { transact } from '#functions/platform/table/index';
import { DEMO_SELLER } from '#infra/local/demo/seller';
import { DAY } from '#shared/time';
import { newCloud } from '#test/cloud';
import { publishSample } from '#test/courses';
import { buy, changeSetting, coinsOf, newBuyer, order, pay, switchKeys } from '#test/payments';

let cloud, admin;
beforeAll(async () => {
  cloud = await newCloud();
  admin = await cloud.newUser({ roles: ['admin'] });
});
afterAll(() => cloud.stop());

const [PLANS, COUPONS, SITE] = ['/api/staff/selling/plans', '/api/staff/selling/coupons', '/api/staff/site'];
const checklist = async () => (await admin.get('/api/staff/overview/checklist')).body;

it('ticks the launch checklist as each thing is done', async () => {
  expect(await checklist()).toEqual({
    brand: false,
    mail: false,
    liveKeys: false,
    seller: false,
    legalPages: false,
    plans: false,
    paymentKeys: false,
    webhook: false,
    course: false,
  });

  const content = (await admin.get(SITE)).body;
  const { brand, switches } = (await admin.get(`${SITE}/brand`)).body;
  await admin.put(`${SITE}/brand`, { ...brand, name: 'Lakshya' });
  for (const page of ['terms', 'privacy', 'refunds']) await admin.put(`${SITE}/legal/${page}`, content[page]);
  await admin.put(PLANS, (await admin.get(PLANS)).body);
  await buy(cloud, await newBuyer(cloud), 'coins100');
  await publishSample(cloud);
  const undone = async () => Object.entries(await checklist()).flatMap(([step, done]) => (done ? [] : step));
  expect(await undone()).toEqual(['mail', 'seller', 'paymentKeys', 'liveKeys']);

  changeSetting(cloud, 'BRAND_NAME', 'Lakshya');
  changeSetting(cloud, 'SELLER', JSON.stringify({ ...DEMO_SELLER, name: 'Lakshya Classes LLP' }));
  switchKeys(cloud, 'live');
  await admin.put(`${SITE}/switches`, { ...switches, coins: false });
  // The confirmed pages speak of coins, and the webhook that came was test mode's.
  expect(await undone()).toEqual(['legalPages', 'webhook']);
  switchKeys(cloud, 'test');
  await admin.put(`${SITE}/switches`, { ...switches, revision: 1 });
});

it('leaves an open order at its price, and lets no save undo one that it has not seen', async () => {
  const student = await newBuyer(cloud);
  const before = await order(student, 'coins100');
  const read = (await admin.get(PLANS)).body;
  const doubled = { ...read, plans: read.plans.map((plan) => ({ ...plan, price: 2 * plan.price })) };
  await admin.put(PLANS, doubled);
  await pay(cloud, before);

  expect(await coinsOf(student)).toBe(100);
  expect((await order(student, 'coins100')).quote.price).toBe(2 * before.quote.price);
  expect((await admin.put(PLANS, read)).body.error.code).toBe('edited_meanwhile');
});

it("lets only one of two people save a teacher's profile that both have opened", async () => {
  const save = (profile) =>
    admin.post('/api/staff/faculty', { name: 'Nila Fictional', priority: 1, ...profile });
  const read = async () =>
    (await admin.get('/api/staff/faculty')).body.faculty.find(({ id }) => id === 'nila-fictional');
  const statuses = async (...saves) =>
    (await Promise.all(saves)).map(({ status }) => status).toSorted((a, b) => a - b);
  expect(await statuses(save(), save())).toEqual([200, 409]);

  const { id, revision } = await read();
  await save({ id, revision, quote: 'First' });
  expect((await save({ id, revision, quote: 'Second' })).body.error.code).toBe('edited_meanwhile');
  expect(await read()).toMatchObject({ quote: 'First', revision: revision + 1 });
});

it("counts a coupon's uses, refuses its code twice, and ends it", async () => {
  const coupon = {
    code: 'diwali',
    percent: 20,
    description: 'Festive',
    expiresAt: cloud.clock.now() + DAY,
    usesPerStudent: 2,
    revision: 0,
  };
  await admin.put(COUPONS, coupon);
  const [keen, other] = [await newBuyer(cloud), await newBuyer(cloud)];
  for (const student of [keen, keen, other]) await buy(cloud, student, 'coins100', { couponCode: 'DIWALI' });

  expect((await admin.get(`${COUPONS}?q=di`)).body.items).toMatchObject([
    { code: 'DIWALI', uses: 3, students: 2 },
  ]);
  expect((await admin.put(COUPONS, coupon)).body.error.code).toBe('code_taken');
  await admin.put(COUPONS, { ...coupon, expiresAt: 0, revision: 1 });
  expect(
    (await other.post('/api/orders', { planId: 'coins100', couponCode: 'DIWALI' })).body.error.code,
  ).toBe('coupon_expired');
});

it('takes no new order while sales are paused, and honours a payment under way', async () => {
  const student = await newBuyer(cloud);
  const begun = await order(student, 'coins100');
  await admin.put(`${SITE}/status`, { salesPaused: true, notice: 'Back on Monday', revision: 0 });
  await pay(cloud, begun);

  expect(await coinsOf(student)).toBe(100);
  expect((await student.post('/api/orders', { planId: 'coins500' })).body.error.code).toBe('sales_paused');
  expect((await cloud.visitor.get('/api/public/site/status')).body).toEqual({
    salesPaused: true,
    notice: 'Back on Monday',
  });
  await admin.put(`${SITE}/status`, { salesPaused: false, revision: 1 });
  expect((await student.post('/api/orders', { planId: 'coins500' })).status).toBe(200);
});

it("extends everyone's running Fuel once, past the first page of people, and gives none to the others", async () => {
  const people = [
    await cloud.newUser({ fuelDays: 2 }),
    await cloud.newUser({ fuelDays: -1 }),
    await cloud.newUser(),
  ];
  const fuels = () =>
    Promise.all(people.map(async (each) => (await each.get('/api/me')).body.fuel?.expiresAt));
  await cloud.run(async () => {
    const profile = () => createProfile({ id: randomUUID(), name: 'Newer', createdAt: cloud.clock.now() });
    for (let batch = 0; batch < 5; batch++) await transact(Array.from({ length: 100 }, profile));
  });
  const [before] = await fuels();
  const gift = { giftId: randomUUID(), days: 3, reason: 'An outage' };
  await Promise.all([1, 2].map(() => admin.put('/api/staff/selling/extension', gift)));
  const changed = await admin.put('/api/staff/selling/extension', { ...gift, days: 5 });
  expect(changed.body.error.code).toBe('already_given');
  await cloud.functions.idle();

  expect(await fuels()).toEqual([before + 3 * DAY, undefined, undefined]);
});

it.each([
  [
    'books',
    { books: [{ courseId: 'cs01', name: 'A', author: 'B', url: 'javascript:alert(1)' }] },
    'books.0.url: Use an address that starts with https://',
  ],
  [
    'books',
    { books: [{ courseId: 'cs01', name: 'A', author: 'B', cover: '/media/x.jpeg' }] },
    'books.0.cover: Not an uploaded picture',
  ],
  [
    'careers',
    { roles: [{ id: 'video_editor', title: 'A', description: 'B', enabled: true }] },
    'roles.0.link: An open role needs a link to apply at',
  ],
])('refuses faulty %s, naming the field', async (name, content, message) => {
  expect((await admin.put(`${SITE}/${name}`, { ...content, revision: 0 })).body.error.message).toBe(message);
});
