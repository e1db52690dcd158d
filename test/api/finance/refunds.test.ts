import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { debitCoins } from '#functions/commerce/coins/index';
import { queryAll, SKIP, transact } from '#functions/platform/table/index';
import { sumOf } from '#shared/sum';
import { DAY, MINUTE } from '#shared/time';
import { newCloud } from '#test/cloud';
import { FINANCE, newClerk } from '#test/finance';
import { buy, coinsOf, deliver, fuelOf, newBuyer, newCoupon, order, pay, stored } from '#test/payments';

let cloud, clerk, razorpay;
beforeAll(async () => {
  cloud = await newCloud();
  razorpay = cloud.razorpay;
});
afterAll(() => cloud.stop());
beforeEach(async () => {
  razorpay.reversals.settings.refundsStayPending = false;
  razorpay.faults.plan = undefined;
  clerk = await newClerk(cloud);
});

async function bought(planId, address, purchase) {
  const student = await newBuyer(cloud, address);
  const paid = await buy(cloud, student, planId, purchase);
  return { student, ...paid, total: paid.quote.total };
}

async function heard({ webhooks }) {
  const outcomes = [];
  for (const webhook of webhooks) outcomes.push((await deliver(cloud, webhook)).outcome);
  await cloud.functions.idle();
  return outcomes;
}

async function documentsOf(orderId) {
  await cloud.functions.idle();
  const all = (await stored(cloud, 'invoice', { orderId })).toSorted((a, b) =>
    a.number.localeCompare(b.number),
  );
  return { invoices: all.filter(({ credits }) => !credits), notes: all.filter(({ credits }) => credits) };
}

const refundsAtRazorpay = async (paymentId) => (await razorpay.loadPayment(paymentId)).sale.refunds ?? [];

describe('a refund from the console', () => {
  it('happens once however often it is asked for, ends the Fuel, and shows the student its credit note', async () => {
    const { student, id, paymentId, total, quote, invoice } = await bought('thorium');
    const requestId = randomUUID();
    const replies = await Promise.all([1, 2, 3].map(() => clerk.refund(paymentId, total, requestId)));
    expect(replies.map(({ body }) => body.status)).toEqual(['processed', 'processed', 'processed']);
    expect(await refundsAtRazorpay(paymentId)).toHaveLength(1);

    const { notes } = await documentsOf(id);
    expect(notes).toMatchObject([{ quote, credits: { number: invoice.number, cause: 'refund' } }]);
    expect((await student.get('/api/fuel')).body.subscription.running).toBe(false);
    const [{ number }] = notes;
    expect(number).toMatch(/^TCN\/\d{4}\/\d{7}$/);
    expect((await student.get(`/api/orders/${id}`)).body).toMatchObject({
      returned: { amount: total, whole: true, takenBack: 30 },
      creditNotes: [{ number, ready: true }],
    });
    expect(atob((await student.get(`/api/orders/${id}/invoice?creditNote=${number}`)).body.pdf)).toMatch(
      /^%PDF/,
    );
    const other = await order(student, 'coins100');
    expect((await student.get(`/api/orders/${other.orderId}/invoice?creditNote=${number}`)).status).toBe(404);
    expect((await clerk.get(`/api/staff/audit?q=${paymentId}`)).body.items).toMatchObject([
      { actorName: 'Test Clerk', action: 'payment.refund', reason: '₹588.82: Asked for it' },
    ]);
  });

  it('in parts adds up to exactly the invoice and the coins, and never to more', async () => {
    const { student, id, paymentId, total, quote } = await bought('coins100', { state: 'Uttar Pradesh' });
    await clerk.refund(paymentId, 3333);
    expect(await coinsOf(student)).toBe(71);
    await clerk.refund(paymentId, 101);
    const rest = total - 3434;
    expect((await clerk.refund(paymentId, rest + 1)).body.error.message).toMatch(/^Only ₹82.48 /);
    const rivals = await Promise.all([clerk.refund(paymentId, rest), clerk.refund(paymentId, rest)]);
    expect(rivals.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);

    const { notes } = await documentsOf(id);
    for (const part of ['taxable', 'cgst', 'sgst', 'total'])
      expect(sumOf(notes, (note) => note.quote[part])).toBe(quote[part]);
    expect(await coinsOf(student)).toBe(0);
  });

  it('takes its share of the days, and shows coins that were spent as a shortfall', async () => {
    const fuel = await bought('uranium');
    await clerk.refund(fuel.paymentId, fuel.total / 2);
    expect((await fuelOf(fuel.student)).expiresAt).toBe(fuel.validity.until - 45 * DAY);

    const { student, paymentId, total } = await bought('coins100');
    await cloud.run(() => transact(debitCoins(student.id, 60, { remarks: 'A test', orElse: SKIP })));
    expect((await clerk.refund(paymentId, total)).body.takenBack).toEqual({
      unit: 'coins',
      taken: 40,
      shortfall: 60,
    });
    expect(await coinsOf(student)).toBe(0);
  });

  it.each([
    ['coins100', 100, '1 coin'],
    ['thorium', 2000, '1 day of Fuel'],
    ['thorium', 4000, '2 days of Fuel'],
  ])('of %s, for %i paise, tells the student and finance that it took %s', async (planId, amount, goods) => {
    const { student, id, paymentId } = await bought(planId);
    await clerk.refund(paymentId, amount);

    const [notice] = (await student.get('/api/notifications')).body.notifications;
    expect(notice.body).toContain(`Taken off your account: ${goods}.`);
    const { detail } = (await clerk.timeline(id)).events.find(({ kind }) => kind === 'refund');
    expect(detail.split(' · ')).toContain(`Took back ${goods}`);
  });

  it('changes nothing while it is pending or when it fails, and can then be made again', async () => {
    const { student, id, paymentId, total } = await bought('coins100');
    razorpay.reversals.settings.refundsStayPending = true;
    expect((await clerk.refund(paymentId, total)).body.status).toBe('pending');
    expect((await clerk.refund(paymentId, 100)).status).toBe(409);
    expect((await clerk.ok('GET', '/alerts')).open).toContainEqual(expect.objectContaining({ paymentId }));
    await heard(await razorpay.reversals.finishRefunds(paymentId, 'failed'));
    expect([await coinsOf(student), (await documentsOf(id)).notes]).toEqual([100, []]);
    expect((await student.get(`/api/orders/${id}`)).body.returned).toBeUndefined();

    await clerk.refund(paymentId, total);
    await heard(await razorpay.reversals.finishRefunds(paymentId, 'processed'));
    expect([await coinsOf(student), (await documentsOf(id)).notes.length]).toEqual([0, 1]);
  });

  it('is finished by a task when Razorpay does not answer, and blocks another meanwhile', async () => {
    const { student, paymentId } = await bought('coins100');
    razorpay.faults.plan = (method) => (method === 'POST' ? 'badGateway' : undefined);
    expect((await clerk.refund(paymentId, 5841)).status).toBe(503);
    razorpay.faults.plan = undefined;
    expect((await clerk.refund(paymentId, 5841)).body.error.message).toMatch(/still being sent/);
    cloud.clock.advance(2 * MINUTE);
    await cloud.settle();
    expect(await refundsAtRazorpay(paymentId)).toMatchObject([{ amount: 5841 }]);
    expect(await coinsOf(student)).toBe(50);
  });
});

it.each([
  ['before the capture', (sale, refund) => [...refund, ...sale]],
  ['backwards and twice', (sale, refund) => [...sale, ...refund, ...sale, ...refund].toReversed()],
])(
  "a refund from Razorpay's dashboard whose events come %s gives an invoice and its credit note",
  async (_, arrange) => {
    const student = await newBuyer(cloud);
    const opened = await order(student, 'coins100');
    const { paymentId, webhooks } = await pay(cloud, opened, { deliver: false });
    const refund = await razorpay.reversals.refund(paymentId, { amount: 5841 });
    await heard({ webhooks: arrange(webhooks, refund.webhooks) });

    expect(await coinsOf(student)).toBe(50);
    expect(await documentsOf(opened.orderId)).toMatchObject({
      invoices: [{ quote: { total: 11_682 } }],
      notes: [{ quote: { taxable: 4950, igst: 891, total: 5841 } }],
    });
    expect(await stored(cloud, 'reversal', { paymentId })).toMatchObject([
      { outside: true, status: 'processed' },
    ]);
  },
);

it('a dispute shows its deadline, and takes the purchase back only when it is lost', async () => {
  const [won, lost] = [await bought('coins100'), await bought('coins100')];
  const openOn = async ({ paymentId }) =>
    (await clerk.ok('GET', '/alerts')).open.filter((each) => each.paymentId === paymentId);
  const opened = await razorpay.reversals.dispute(won.paymentId);
  await heard(opened);
  expect(await openOn(won)).toMatchObject([{ respondBy: opened.dispute.respond_by * 1000 }]);
  expect((await clerk.refund(won.paymentId, 100)).status).toBe(409);
  await heard(await razorpay.reversals.dispute(won.paymentId, 'won'));
  expect(await heard(opened)).toEqual(['duplicate']);
  expect([await openOn(won), await coinsOf(won.student)]).toEqual([[], 100]);

  const late = await razorpay.reversals.dispute(lost.paymentId);
  await heard(await razorpay.reversals.dispute(lost.paymentId, 'lost'));
  await heard(late);
  expect([await openOn(lost), await coinsOf(lost.student)]).toEqual([[], 0]);
  expect((await documentsOf(lost.id)).notes).toMatchObject([
    { credits: { cause: 'dispute' }, quote: lost.quote },
  ]);
});

it('a wrong GSTIN is mended by a credit note and a new invoice for the same total, with no money moving', async () => {
  const couponCode = await newCoupon(cloud);
  const { student, id, paymentId, invoice, validity } = await bought(
    'thorium',
    { state: 'Uttar Pradesh' },
    { couponCode },
  );
  const correct = (buyer) =>
    clerk.post(`${FINANCE}/orders/${id}/correction`, { ...buyer, reason: 'Left out' });
  expect((await correct({ gstin: '22AAAAA0000A1Z5' })).body.error.code).toBe('gstin_incorrect');
  const firm = { gstin: '27AAPFU0939F1ZV', legalName: 'A Firm' };
  const { body } = await correct(firm);

  expect(await documentsOf(id)).toMatchObject({
    invoices: [
      { number: invoice.number, quote: { cgst: 3817, total: 50_049 } },
      {
        number: body.invoice,
        replaces: invoice.number,
        buyer: firm,
        placeOfSupply: { code: '27' },
        quote: { taxable: 42_414, cgst: 0, igst: 7635, total: 50_049 },
      },
    ],
    notes: [{ number: body.creditNote, placeOfSupply: { code: '09' }, quote: { cgst: 3817, total: 50_049 } }],
  });
  expect((await correct(firm)).body.error.message).toBe('The invoice already says that.');
  expect([await refundsAtRazorpay(paymentId), (await fuelOf(student)).expiresAt]).toEqual([
    [],
    validity.until,
  ]);

  await clerk.refund(paymentId, 50_049);
  expect((await documentsOf(id)).notes[1]).toMatchObject({
    credits: { number: body.invoice },
    quote: { igst: 7635 },
  });
});

describe('a parked payment', () => {
  async function parked() {
    const [student, couponCode] = [await newBuyer(cloud), await newCoupon(cloud)];
    const opened = await order(student, 'coins500', { couponCode });
    await buy(cloud, student, 'coins100', { couponCode });
    return { student, ...opened, ...(await pay(cloud, opened)) };
  }
  const waiting = async () => (await clerk.ok('GET', '/alerts')).parked.map(({ id }) => id);

  it('is granted once, with its invoice', async () => {
    const { student, orderId, paymentId } = await parked();
    expect(await waiting()).toContain(paymentId);
    await Promise.all([clerk.grant(paymentId), clerk.grant(paymentId)]);
    expect([await coinsOf(student), (await documentsOf(orderId)).invoices.length]).toEqual([600, 1]);
    expect(await waiting()).not.toContain(paymentId);
  });

  it('is refunded with no credit note, and cannot be granted after that', async () => {
    const { student, orderId, paymentId, quote } = await parked();
    await clerk.refund(paymentId, quote.total);
    expect((await clerk.grant(paymentId)).status).toBe(409);
    expect([await coinsOf(student), await documentsOf(orderId)]).toEqual([100, { invoices: [], notes: [] }]);
    expect((await student.get(`/api/orders/${orderId}`)).body.returned.whole).toBe(true);
    expect(await waiting()).not.toContain(paymentId);
  });
});

it('what happens to payments after their account was erased recreates nothing of it', async () => {
  const { student, id, paymentId, total } = await bought('coins100');
  const opened = await order(student, 'thorium');
  await student.post('/api/privacy/deletion', { reason: 'noLongerNeeded' });
  for (const days of [31, 2]) {
    cloud.clock.advance(days * DAY);
    await cloud.settle();
  }
  clerk = await newClerk(cloud);
  await pay(cloud, opened, { outcome: 'failed' });
  const late = await pay(cloud, opened);
  expect(await stored(cloud, 'capture', { id: late.paymentId })).toMatchObject([
    { flag: 'accountErased', granted: false },
  ]);
  expect((await clerk.grant(late.paymentId)).body.error.message).toMatch(/erased/);
  expect((await clerk.refund(late.paymentId, opened.quote.total)).status).toBe(200);
  expect((await clerk.refund(paymentId, total)).status).toBe(200);

  expect((await documentsOf(id)).notes).toHaveLength(1);
  expect(await cloud.run(() => queryAll({ pk: `USER#${student.id}` }))).toEqual([]);
});
