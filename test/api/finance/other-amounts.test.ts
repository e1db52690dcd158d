import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { invoiceRemarks, totalLines } from '#functions/commerce/orders/invoices/wording';
import { transact, update } from '#functions/platform/table/index';
import { boundsOf, periodOf } from '#shared/finance/periods';
import { DAY, istMonth, MINUTE } from '#shared/time';
import { newCloud } from '#test/cloud';
import { FINANCE, gapIn, newClerk } from '#test/finance';
import { buy, coinsOf, deliver, fuelOf, newBuyer, newCoupon, order, pay, stored } from '#test/payments';

let cloud, clerk, razorpay;
beforeAll(async () => {
  cloud = await newCloud();
  razorpay = cloud.razorpay;
  // The start of a month, so that its sales are settled within it.
  cloud.clock.advance(boundsOf(periodOf(istMonth(cloud.clock.now()))).end - cloud.clock.now() + DAY);
});
afterAll(() => cloud.stop());
beforeEach(async () => {
  razorpay.settings.pricing = 'exact';
  clerk = await newClerk(cloud);
});

const setPricing = (pricing) =>
  fetch(`${cloud.url}/local/razorpay/mode`, {
    method: 'POST',
    body: new URLSearchParams({ mode: 'normal', pricing }),
  });

async function hear({ webhooks }) {
  for (const webhook of webhooks) await deliver(cloud, webhook);
  await cloud.functions.idle();
}

/** In the order of their issue. */
async function documentsOf(orderId) {
  await cloud.functions.idle();
  const rank = ({ issuedAt, replaces }) => issuedAt + (replaces ? 100 : 0);
  return (await stored(cloud, 'invoice', { orderId })).toSorted((a, b) => rank(a) - rank(b));
}

const totalsOf = async (orderId) =>
  (await documentsOf(orderId)).map(({ credits, quote }) => (credits ? -quote.total : quote.total));

const alerts = () => clerk.ok('GET', '/alerts');

describe('a payment with a fee that the customer bore', () => {
  beforeEach(() => setPricing('customerFee'));

  it('is granted, and invoiced without the fee, which is the last part to be refunded', async () => {
    const student = await newBuyer(cloud);
    const { id, paymentId, status, customerFee } = await buy(cloud, student, 'coins100');
    expect([status, customerFee, await coinsOf(student)]).toEqual(['paid', 276, 100]);
    expect(invoiceRemarks((await documentsOf(id))[0]).join()).toMatch('a payment fee of ₹2.76');

    await clerk.refund(paymentId, 5841);
    expect(await coinsOf(student)).toBe(50);
    await clerk.refund(paymentId, 5841);
    expect(await coinsOf(student)).toBe(0);
    await cloud.functions.idle();
    expect((await clerk.refund(paymentId, 276)).status).toBe(200);
    expect(await totalsOf(id)).toEqual([11_682, -5841, -5841]);
  });

  it('is no difference of amount when nothing reported it', async () => {
    const { paymentId } = await pay(cloud, await order(await newBuyer(cloud), 'coins100'), {
      deliver: false,
    });
    const month = istMonth(cloud.clock.now());
    await clerk.reconcile(month);
    expect(await clerk.differences(month)).toMatchObject([{ kind: 'capturedNotGranted', paymentId }]);
    await clerk.grant(paymentId);
  });
});

describe('a payment of another amount', () => {
  it('after an offer is parked, honoured with an invoice for what was paid, and credited whole', async () => {
    await setPricing('offer');
    const student = await newBuyer(cloud, { state: 'Uttar Pradesh' });
    const couponCode = await newCoupon(cloud);
    const { id, paymentId, status } = await buy(cloud, student, 'thorium', { couponCode });
    expect(status).toBe('parked');
    expect((await clerk.grant(paymentId)).status).toBe(200);

    const [invoice] = await documentsOf(id);
    expect(invoice.quote).toMatchObject({ price: 49_900, total: 45_044 });
    expect(totalLines(invoice).map(({ label, amount }) => `${label} ${amount}`)).toEqual([
      `Discount 15% (${couponCode}) -7485`,
      'Discount at payment -4243',
      'Taxable value 38172',
      'CGST 9% 3436',
      'SGST 9% 3436',
    ]);
    expect((await clerk.timeline(id)).events[0].title).toBe('Quoted ₹500.49');
    expect((await clerk.refund(paymentId, 45_044)).body.takenBack.taken).toBe(30);
    expect((await documentsOf(id))[1].quote).toMatchObject({ taxable: 38_172, cgst: 3436, total: 45_044 });
  });

  it('above the price is invoiced whole', async () => {
    const opened = await order(await newBuyer(cloud), 'coins100');
    const paid = await razorpay.pay(opened.gatewayOrderId, 'captured', { amount: 23_600 });
    await hear(paid);
    await clerk.grant(paid.paymentId);
    expect(await documentsOf(opened.orderId)).toMatchObject([
      { quote: { price: 20_000, discount: 0, taxable: 20_000, igst: 3600, total: 23_600 } },
    ]);
  });
});

it('a refund may not leave less than can be refunded', async () => {
  const { paymentId, quote } = await buy(cloud, await newBuyer(cloud), 'coins100');
  expect((await clerk.refund(paymentId, quote.total - 99)).body.error.message).toMatch(
    /^That would leave ₹0.99,/,
  );
  expect((await clerk.refund(paymentId, quote.total - 100)).status).toBe(200);
});

describe('a reversal that Razorpay undoes', () => {
  const undo = (paymentId, reversalId) =>
    clerk.post(`${FINANCE}/payments/${paymentId}/undo`, { reversalId, reason: 'It came back' });

  it('as a refund sent back is alerted, undone once, and can be made again', async () => {
    const student = await newBuyer(cloud);
    const { id, paymentId } = await buy(cloud, student, 'coins100');
    const made = await razorpay.reversals.refund(paymentId, { amount: 3333 });
    await hear(made);
    expect((await undo(paymentId, made.refund.id)).body.error.message).toMatch(/as processed/);
    await hear(await razorpay.reversals.returnRefund(paymentId));
    expect((await alerts()).overturned).toMatchObject([{ id: made.refund.id }]);
    await cloud.settle();
    expect((await clerk.get('/api/notifications')).body.notifications[0].title).toMatch(/has come back$/);

    await Promise.all([1, 2].map(() => undo(paymentId, made.refund.id)));
    await hear(made);
    expect([await coinsOf(student), (await alerts()).overturned]).toEqual([100, []]);
    expect((await student.get(`/api/orders/${id}`)).body.returned).toBeUndefined();
    expect(await totalsOf(id)).toEqual([11_682, -3333, -8349, 11_682]);

    await clerk.refund(paymentId, 11_682);
    const [reissued, note] = (await documentsOf(id)).slice(-2);
    expect(note).toMatchObject({ quote: reissued.quote, credits: { number: reissued.number } });
    expect(await coinsOf(student)).toBe(0);
  });

  it('as a dispute won on appeal is found by a run, and gives the Fuel back', async () => {
    const student = await newBuyer(cloud);
    const { id, paymentId, validity } = await buy(cloud, student, 'thorium');
    await hear(await razorpay.reversals.dispute(paymentId));
    await hear(await razorpay.reversals.dispute(paymentId, 'lost'));
    const { dispute } = await razorpay.reversals.dispute(paymentId, 'won');
    const month = istMonth(cloud.clock.now());
    await clerk.reconcile(month);
    expect(await clerk.differences(month, { kind: 'amountDiffers' })).toMatchObject([
      { subject: dispute.id },
    ]);

    expect((await undo(paymentId, dispute.id)).status).toBe(200);
    expect(Math.abs((await fuelOf(student)).expiresAt - validity.until)).toBeLessThan(MINUTE);
    expect(await totalsOf(id)).toEqual([58_882, -58_882, 58_882]);
  });
});

it('leaves a month that ties out, with nothing open or unexplained', async () => {
  const month = istMonth(cloud.clock.now());
  cloud.clock.advance(3 * DAY);
  clerk = await newClerk(cloud);
  const { statement } = (await clerk.reconcile(month)).result;
  expect([gapIn(statement), statement.broughtForward, statement.short]).toEqual([0, 0, 0]);
  expect(await clerk.differences(month, { status: 'open' })).toEqual([]);
});

describe('a payment without an order', () => {
  async function stray() {
    const paid = await razorpay.pay(
      (await razorpay.createOrder({ amount: 5000, currency: 'INR' })).id,
      'captured',
    );
    await hear(paid);
    return paid.paymentId;
  }
  const parked = async () => (await alerts()).parked.map(({ id }) => id);

  it('is in the alerts until it is refunded or kept', async () => {
    const [refunded, kept] = [await stray(), await stray()];
    expect(await parked()).toEqual(expect.arrayContaining([refunded, kept]));
    await clerk.refund(refunded, 5000);
    await clerk.ok('POST', `/payments/${kept}/keep`, { reason: 'A book' });
    expect(await parked()).toEqual([]);
  });

  it('that was stored outside the alerts joins them with a run, and leaves with its note', async () => {
    const paymentId = await stray();
    const set = { gsi2pk: undefined, gsi2sk: undefined };
    await cloud.run(() => transact([update({ pk: `PAYMENT#${paymentId}`, sk: 'CAPTURE' }, { set })]));
    const month = istMonth(cloud.clock.now());
    await clerk.reconcile(month);
    expect(await parked()).toEqual([paymentId]);

    const { id } = (await clerk.differences(month)).find(({ subject }) => subject === paymentId);
    await clerk.ok('POST', '/differences/resolve', { id, note: 'A book' });
    expect(await parked()).toEqual([]);
  });
});
