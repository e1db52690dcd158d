import pMap from 'p-map';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { transact, update } from '#functions/platform/table/index';
import { boundsOf, periodOf } from '#shared/finance/periods';
import { DAY, istMonth } from '#shared/time';
import { newCloud } from '#test/cloud';
import { FINANCE, gapIn, newClerk, sandboxExport } from '#test/finance';
import { buy, deliver, newBuyer, order } from '#test/payments';

const PAID = 10_000;
const OWED = /^A student is owed this money/;

let cloud, clerk, razorpay, month;
beforeAll(async () => {
  cloud = await newCloud({ config: { mail: undefined } });
  razorpay = cloud.razorpay;
});
afterAll(() => cloud.stop());

async function moveToNextMonth() {
  await cloud.functions.idle();
  cloud.clock.advance(boundsOf(periodOf(istMonth(cloud.clock.now()))).end + 9 * DAY - cloud.clock.now());
  clerk = await newClerk(cloud);
  // Razorpay settles a day only if it comes to more than nothing, which a day of refunds would not.
  await razorpay.adjust(100_000);
}

// Each test has a month to itself.
beforeEach(async () => {
  razorpay.reversals.settings.refundsStayPending = false;
  await moveToNextMonth();
  month = istMonth(cloud.clock.now());
});

async function hear({ webhooks }) {
  for (const webhook of webhooks) await deliver(cloud, webhook);
}

/** A student pays less than the quote. */
async function park() {
  const { gatewayOrderId } = await order(await newBuyer(cloud), 'coins100');
  const paid = await razorpay.pay(gatewayOrderId, 'captured', { amount: PAID });
  await hear(paid);
  return paid.paymentId;
}

async function endMonth() {
  await moveToNextMonth();
  await clerk.reconcile(month);
}

const onlyDifference = async () => (await clerk.differences(month, { kind: 'amountDiffers' }))[0];
const obstacles = async () => (await clerk.ok('GET', `/months/${month}`)).obstacles;
const close = () => clerk.post(`${FINANCE}/months/${month}/close`, { note: 'Checked' });
const note = async () =>
  clerk.post(`${FINANCE}/differences/resolve`, { id: (await onlyDifference()).id, note: 'Noted' });

describe('the difference of a parked payment', () => {
  it('stays open through a partial refund and a note, until all of it has gone back', async () => {
    const paymentId = await park();
    await endMonth();
    await clerk.refund(paymentId, 4000);
    expect((await note()).body.error.message).toMatch(OWED);
    expect(await onlyDifference()).toMatchObject({
      status: 'open',
      amount: 6000,
      noteBlockedBy: expect.stringMatching(OWED),
    });
    expect((await close()).body.error.message).toBe('Resolve 1 open difference.');

    await clerk.refund(paymentId, 6000);
    expect((await close()).status).toBe(200);
    expect(await onlyDifference()).toMatchObject({ status: 'cleared' });
  });

  it('is open while its refund is pending, and takes a note once that has failed', async () => {
    const paymentId = await park();
    razorpay.reversals.settings.refundsStayPending = true;
    await clerk.refund(paymentId, PAID);
    await endMonth();
    expect((await note()).body.error.message).toMatch(/still pending/);

    await hear(await razorpay.reversals.finishRefunds(paymentId, 'failed'));
    expect(await onlyDifference()).toMatchObject({ status: 'open', outcome: 'A refund of it failed.' });
    expect((await close()).status).toBe(409);
    await note();
    expect((await close()).status).toBe(200);
  });

  it('opens again when a processed refund comes back, whatever was noted meanwhile', async () => {
    const paymentId = await park();
    await endMonth();
    const { id: reversalId } = (await clerk.refund(paymentId, PAID)).body;
    await note();
    expect(await obstacles()).toEqual([]);

    await hear(await razorpay.reversals.returnRefund(paymentId));
    expect((await close()).body.error.message).toBe('Resolve 1 open difference.');
    expect((await note()).body.error.message).toMatch(/Undo that/);
    await clerk.ok('POST', `/payments/${paymentId}/undo`, { reversalId, reason: 'It came back' });
    expect(await onlyDifference()).toMatchObject({ status: 'open', amount: PAID });
    await clerk.refund(paymentId, PAID);
    expect((await close()).status).toBe(200);
  });

  it('is asked for when a refund that the last run saw as done comes back', async () => {
    const paymentId = await park();
    await moveToNextMonth();
    await clerk.refund(paymentId, PAID);
    await clerk.reconcile(month);
    await hear(await razorpay.reversals.returnRefund(paymentId));
    expect((await close()).body.error.message).toMatch(/^Reconcile again/);

    await clerk.reconcile(month);
    expect(await onlyDifference()).toMatchObject({ status: 'open', amount: PAID });
    await clerk.ok('POST', `/payments/${paymentId}/undo`, {
      reversalId: (await clerk.ok('GET', '/alerts')).overturned[0].id,
      reason: 'It came back',
    });
    await clerk.refund(paymentId, PAID);
    expect((await close()).status).toBe(200);
  });

  it('is cleared by a grant from its alert, and not by the note of a partial refund in format 1', async () => {
    const [granted, refunded] = [await park(), await park()];
    await endMonth();
    await clerk.grant(granted);
    expect(await clerk.differences(month, { status: 'cleared' })).toMatchObject([
      { paymentId: granted, outcome: 'The purchase has since been granted.' },
    ]);

    const [{ id }] = await clerk.differences(month, { status: 'open' });
    await clerk.refund(refunded, 100);
    const set = { status: 'resolved', resolution: { at: 1, by: 'Test Clerk', note: 'Refunded' } };
    await cloud.run(() => transact([update({ pk: 'DIFFERENCES#test', sk: id }, { set })]));
    expect(await clerk.differences(month, { status: 'open' })).toMatchObject([{ id, amount: PAID - 100 }]);
  });
});

it('itemises what is brought forward, and raises a difference for each line that matches nothing', async () => {
  cloud.clock.advance(boundsOf(periodOf(month)).end - DAY - cloud.clock.now());
  await buy(cloud, await newBuyer(cloud), 'coins100');
  await moveToNextMonth();
  month = istMonth(cloud.clock.now());
  await buy(cloud, await newBuyer(cloud), 'radium');
  const adjustmentId = await razorpay.adjust(-90_000);
  await moveToNextMonth();
  const unexplained = () => clerk.differences(month, { kind: 'unexplained', status: 'open' });
  const { statement: fromApi } = (await clerk.reconcile(month)).result;
  expect(fromApi.broughtForwardParts).toMatchObject({ otherPeriods: fromApi.broughtForward, unexplained: 0 });
  expect(await unexplained()).toMatchObject([{ subject: adjustmentId, amount: 90_000 }]);

  const exported = await sandboxExport(cloud, month);
  await clerk.upload(exported.replace(`adjustment,${adjustmentId}`, 'refund,rfnd_Unknown0000001'));
  const { statement } = (await clerk.reconcile(month, 'uploads')).result;
  expect(statement.broughtForwardParts).toEqual({ ...fromApi.broughtForwardParts, unexplained: -90_000 });
  expect(gapIn(statement)).toBe(0);
  expect(await unexplained()).toMatchObject([{ subject: 'rfnd_Unknown0000001', amount: 90_000 }]);
});

it('knows a refund of ours that is settled months after it was made', async () => {
  const { paymentId } = await buy(cloud, await newBuyer(cloud), 'coins100');
  cloud.clock.advance(5 * DAY);
  await (await newClerk(cloud)).refund(paymentId, 5000);
  cloud.clock.advance(60 * DAY);
  await moveToNextMonth();
  month = istMonth(cloud.clock.now());
  await endMonth();
  const { statement } = (await clerk.reconcile(month)).result;
  expect(statement.broughtForwardParts).toMatchObject({ otherPeriods: -5000, unexplained: 0 });
});

it('alerts of every parked payment and pending refund, past 50 of each', async () => {
  const before = await clerk.ok('GET', '/alerts');
  razorpay.reversals.settings.refundsStayPending = true;
  async function strayWithRefund() {
    const { id } = await razorpay.createOrder({ amount: 5000, currency: 'INR' });
    const { paymentId } = await razorpay.pay(id, 'captured');
    await hear(await razorpay.reversals.refund(paymentId, { amount: 1000 }));
  }
  await pMap(Array(51).keys(), strayWithRefund, { concurrency: 5 });
  const { parked, parkedCount, open } = await clerk.ok('GET', '/alerts');
  expect([parked.length, parkedCount]).toEqual([before.parkedCount + 51, before.parkedCount + 51]);
  expect(open).toHaveLength(before.open.length + 51);
});
