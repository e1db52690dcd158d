import { afterAll, beforeAll, expect, it } from 'vitest';
import { DAY, istMonth } from '#shared/time';
import { freshEmail, newCloud } from '#test/cloud';
import { FINANCE, newClerk } from '#test/finance';
import { buy, newBuyer, stored } from '#test/payments';
import { offlineSale, opened, saveProduct, sellCourse } from '#test/products';

let cloud, clerk;
beforeAll(async () => {
  cloud = await newCloud();
  clerk = await newClerk(cloud);
});
afterAll(() => cloud.stop());

const redeem = async (student, code) => (await student.post('/api/me/seats', { code })).body;

async function record(productId, changes) {
  const { id } = await clerk.ok('POST', '/offline-sales', offlineSale(cloud, productId, changes));
  await cloud.functions.idle();
  const path = `/offline-sales/${id}`;
  return { id, path, seats: async () => (await clerk.ok('GET', path)).seats };
}

it('makes one invoice however often it is sent, and refuses the same transfer again', async () => {
  const id = await sellCourse(cloud, { maxSeats: 100 });
  const input = offlineSale(cloud, id);
  const sales = await Promise.all([0, 1].map(() => clerk.ok('POST', '/offline-sales', input)));
  await cloud.functions.idle();
  expect(sales[0]).toMatchObject({ id: sales[1].id, quote: { taxable: 10_000_000, total: 11_800_000 } });
  expect(await stored(cloud, 'invoice', { orderId: sales[0].id })).toMatchObject([
    { offline: input.payment, buyer: { gstin: input.buyer.gstin } },
  ]);
  expect((await clerk.report(istMonth(cloud.clock.now()))).offline).toMatchObject({
    invoices: 1,
    total: 11_800_000,
  });

  const refusalOf = async (changes) =>
    (await clerk.post(`${FINANCE}/offline-sales`, offlineSale(cloud, id, changes))).body.error.message;
  expect(
    await refusalOf({
      seats: 1,
      payment: { ...input.payment, reference: input.payment.reference.toLowerCase() },
    }),
  ).toMatch(sales[0].id);
  expect(await refusalOf({ seats: 41 })).toMatch(/only 40 seats left/);
});

it('gives seats by name and by single-use code, and takes all back with a credit note', async () => {
  const id = await sellCourse(cloud);
  const sale = await record(id, { seats: 4 });
  const [known, byCode, rival] = [await cloud.newUser(), await cloud.newUser(), await cloud.newUser()];
  const [newcomer, absent] = [freshEmail(), freshEmail()];
  const people = [known.email, newcomer, absent].map((email) => ({ name: 'A Student', email }));
  expect(await clerk.ok('POST', `${sale.path}/seats`, { people })).toEqual({ given: 3, unchanged: 0 });
  expect(await clerk.ok('POST', `${sale.path}/seats`, { people })).toEqual({ given: 0, unchanged: 3 });
  const joined = await cloud.newUser({ email: newcomer });

  const [{ code }] = await sale.seats();
  expect(
    (
      await redeem(
        byCode,
        code.replace(/.$/, (last) => (last === 'A' ? 'B' : 'A')),
      )
    ).error.code,
  ).toBe('code_invalid');
  expect((await redeem(known, code)).error.code).toBe('already_held');
  const replies = await Promise.all(
    [byCode, rival].map((student) => redeem(student, ` ${code.toLowerCase()} `)),
  );
  expect(replies.flatMap(({ error }) => error?.code ?? [])).toEqual(['code_used']);
  const [winner, loser] = replies[0].error ? [rival, byCode] : [byCode, rival];
  expect((await sale.seats()).map(({ state }) => state)).toEqual([
    'claimed',
    'invited',
    'claimed',
    'claimed',
  ]);
  const holders = async () =>
    (await Promise.all([known, joined, winner, loser].map((each) => opened(each, [id])))).map(
      ({ length }) => length,
    );
  expect(await holders()).toEqual([1, 1, 1, 0]);
  expect(
    (await clerk.post(`${FINANCE}${sale.path}/seats`, { people: [{ email: loser.email }] })).body.error.code,
  ).toBe('not_possible');

  await clerk.ok('POST', `${sale.path}/seats/1/release`, { reason: 'Left the college' });
  expect((await redeem(winner, code)).error.code).toBe('code_invalid');
  await redeem(loser, (await sale.seats())[0].code);
  expect(await holders()).toEqual([1, 1, 0, 1]);

  for (let tap = 0; tap < 2; tap++)
    await clerk.ok('POST', `${sale.path}/cancellation`, { reason: 'Returned' });
  await cloud.functions.idle();
  expect((await clerk.ok('GET', sale.path)).creditNotes).toMatchObject([{ total: 11_800_000, ready: true }]);
  expect(await holders()).toEqual([0, 0, 0, 0]);
  expect(await opened(await cloud.newUser({ email: absent }), [id])).toEqual([]);
});

it("earns each product's revenue over its own validity", async () => {
  const [timed, forLife] = [await sellCourse(cloud), await sellCourse(cloud)];
  await record(timed, { amount: 10_000_000, validity: { kind: 'days', days: 100 } });
  await record(forLife, { amount: 3_650_000, validity: { kind: 'life' } });
  const months = new Set([istMonth(cloud.clock.now())]);
  for (let step = 0; step < 2; step++) {
    cloud.clock.advance(25 * DAY);
    months.add(istMonth(cloud.clock.now()));
  }
  clerk = await newClerk(cloud);
  const reports = [];
  for (const month of months) reports.push(await clerk.report(month));
  const daysEarned = (id, perDay) =>
    reports.reduce((sum, { products }) => sum + products.find((each) => each.id === id).earned, 0) / perDay;
  // Up to the last midnight, which is less than a day ago.
  expect([daysEarned(timed, 100_000), daysEarned(forLife, 10_000)].map(Math.ceil)).toEqual([50, 50]);
  expect(reports.map(({ fuel }) => fuel.closing)).toEqual(reports.map(() => 0));
});

it('keeps a code unused for a student whose bundle has its course until the same day', async () => {
  const courseIds = [await sellCourse(cloud), await sellCourse(cloud)];
  const student = await newBuyer(cloud);
  await buy(cloud, student, await saveProduct(cloud, { courseIds }));
  const sale = await record(courseIds[0], { seats: 1 });
  const [{ code }] = await sale.seats();

  expect((await redeem(student, code)).error.code).toBe('already_held');
  expect(await sale.seats()).toMatchObject([{ state: 'free' }]);
});
