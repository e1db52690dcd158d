import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { seedMonth } from '#infra/local/demo/month';
import { boundsOf, periodOf } from '#shared/finance/periods';
import { DAY, HOUR, istDay, MINUTE, SECOND } from '#shared/time';
import { newCloud } from '#test/cloud';
import {
  columnSum,
  declared,
  FINANCE,
  gapIn,
  keysOfDifferences,
  newClerk,
  rowsOf,
  sandboxExport,
  sheetsOf,
} from '#test/finance';
import { buy, deliver, newBuyer, order, pay, signed, stored } from '#test/payments';

// One academy lives through a March that ends a financial year, so these tests follow on from one another.

const YEAR = new Date().getUTCFullYear() + 2;
const [MARCH, APRIL] = [`${YEAR}-03`, `${YEAR}-04`];
const { end: MIDNIGHT } = boundsOf(periodOf(MARCH));
const yearCode = (first) => `${first % 100}${(first + 1) % 100}`;
const FORMULA = '=HYPERLINK("http://example.com")';

let cloud, clerk, planted, before, across, firm;

const setClock = (time) => cloud.clock.advance(time - cloud.clock.now());

async function moveTo(time) {
  await cloud.functions.idle();
  setClock(time);
  clerk = await newClerk(cloud);
}

const plantedAs = (kind) => planted.find((difference) => difference.kind === kind).subject;
const close = (month) => clerk.post(`${FINANCE}/months/${month}/close`, { note: 'Checked with the bank' });
const invoiceOf = async (orderId) =>
  (await stored(cloud, 'invoice', { orderId })).find(({ credits }) => !credits);

beforeAll(async () => {
  cloud = await newCloud();
  setClock(MIDNIGHT - 10 * DAY);
  const { id } = await cloud.razorpay.createOrder({ amount: 50_000, currency: 'INR' });
  await cloud.razorpay.pay(id, 'captured', { notes: { stage: 'prod' } });
  setClock(MIDNIGHT - 30 * MINUTE);
  planted = await seedMonth(cloud, { month: MARCH, orders: 24, ofEachKind: 1 });

  const students = [await newBuyer(cloud), await newBuyer(cloud), await newBuyer(cloud)];
  firm = await buy(cloud, students[2], 'radium', { gstin: '29AAGCB7383J1Z4', legalName: FORMULA });
  [before, across] = [await order(students[0], 'thorium'), await order(students[1], 'coins100')];
  setClock(MIDNIGHT - 30 * SECOND);
  const { webhooks } = await pay(cloud, before, { deliver: false });
  await pay(cloud, across, { outcome: 'authorized' });
  setClock(MIDNIGHT + SECOND);
  for (const webhook of [...webhooks, ...(await cloud.razorpay.captureLate(across.gatewayOrderId)).webhooks])
    await deliver(cloud, webhook);
  await moveTo(MIDNIGHT + 9 * DAY);
});
afterAll(() => cloud.stop());

it('dates a payment by its capture in India, whenever it began or was heard of', async () => {
  expect((await invoiceOf(before.orderId)).number).toContain(`/${yearCode(YEAR - 1)}/`);
  expect((await invoiceOf(across.orderId)).number).toBe(`TST/${yearCode(YEAR)}/0000001`);
  expect((await clerk.report(APRIL)).net).toMatchObject({ invoices: 1, total: across.quote.total });
  expect(rowsOf(await clerk.download(MARCH, 'sales')).at(-1)).toMatchObject({
    Date: `${MARCH}-31`,
    Order: before.orderId,
  });
});

describe('reconciliation', () => {
  it('shows a failure at Razorpay, and makes no differences of it', async () => {
    cloud.razorpay.faults.plan = () => 'badGateway';
    expect(await clerk.reconcile(MARCH)).toMatchObject({
      state: 'failed',
      step: expect.stringMatching(/not answering/),
    });
    cloud.razorpay.faults.plan = undefined;
    expect(await clerk.differences(MARCH)).toEqual([]);
  });

  it('finds one difference of each kind, and none at midnight or from another stage', async () => {
    const { statement } = (await clerk.reconcile(MARCH)).result;
    expect(keysOfDifferences(await clerk.differences(MARCH))).toEqual(keysOfDifferences(planted));
    expect([gapIn(statement), statement.short, statement.broughtForward]).toEqual([0, 2500, 50_000 - 1180]);
    expect(statement.broughtForwardParts).toMatchObject({ otherStages: 50_000 - 1180, unexplained: 0 });
    expect((await clerk.reconcile(APRIL)).result.statement.gross).toBe(across.quote.total);
    expect(await clerk.differences(APRIL)).toEqual([]);
  });

  it('gives the same from exports, and the same export twice changes nothing', async () => {
    const [{ result }, differences] = [await clerk.reconcile(MARCH), await clerk.differences(MARCH)];
    expect(
      (await clerk.post(`${FINANCE}/reconciliation`, { ...periodOf(MARCH), source: 'uploads' })).status,
    ).toBe(400);
    const march = await sandboxExport(cloud, MARCH, 'api');
    expect((await clerk.upload(`${march}pay_x,payment,oops\n`)).problems).toMatchObject([
      { message: expect.stringMatching(/"oops"/) },
    ]);
    const { upload } = await clerk.upload(march);
    await clerk.upload(await sandboxExport(cloud, APRIL));
    expect((await clerk.reconcile(MARCH, 'uploads')).result).toEqual(result);

    expect(await clerk.upload(march.replaceAll(',', ';'), 'again.csv')).toEqual({
      upload,
      seenBefore: true,
      problems: [],
    });
    const overlap = await clerk.upload(march.split('\n').slice(0, 5).join('\n'));
    expect((await clerk.reconcile(MARCH, 'uploads')).result).toEqual(result);
    expect(await clerk.differences(MARCH)).toEqual(differences);
    await clerk.ok('DELETE', `/uploads/${overlap.upload.id}`);
    expect(await clerk.all('/uploads', periodOf(MARCH))).toHaveLength(2);
  });

  it('clears what was mended, and keeps what was resolved', async () => {
    const withdraw = (paymentId) =>
      clerk.post(`${FINANCE}/payments/${paymentId}/withdraw`, { reason: 'No money' });
    expect((await withdraw(firm.paymentId)).status).toBe(409);
    expect((await withdraw(plantedAs('grantedNotCaptured'))).status).toBe(200);
    expect((await clerk.grant(plantedAs('unknownOrder'))).status).toBe(409);
    const [twice] = await clerk.differences(MARCH, { kind: 'paidTwice' });
    await clerk.refund(twice.paymentId, twice.amount);
    const [held] = await clerk.differences(MARCH, { kind: 'notSettled' });
    await clerk.ok('POST', '/differences/resolve', { id: held.id, note: '-ticket 7' });

    await clerk.reconcile(MARCH);
    expect((await clerk.differences(MARCH, { status: 'cleared' })).map(({ kind }) => kind)).toEqual([
      'grantedNotCaptured',
      'paidTwice',
    ]);
    expect(await clerk.differences(MARCH, { status: 'resolved' })).toMatchObject([
      { id: held.id, resolution: { by: 'Test Clerk', note: '-ticket 7' } },
    ]);
  });
});

it("tells an order's story, and finds it by whatever finance is given", async () => {
  const { order: sale, events, payments } = await clerk.timeline(firm.id);
  expect(new Set(events.map(({ kind }) => kind))).toEqual(
    new Set(['quote', 'attempt', 'delivery', 'capture', 'grant', 'invoice', 'settlement']),
  );
  const [{ eventId }] = await stored(cloud, 'delivery', { paymentId: firm.paymentId });
  const terms = [
    firm.id.toLowerCase(),
    sale.gatewayOrderId,
    firm.paymentId,
    eventId,
    firm.invoice.number,
    sale.buyer.email.toUpperCase(),
    payments[0].reference,
  ];
  for (const q of terms) {
    const { orders, deliveries } = await clerk.ok('POST', '/search', { q });
    expect([orders.map(({ id }) => id), deliveries.length], `By ${q}`).toEqual([
      [firm.id],
      q === eventId ? 1 : 3,
    ]);
  }
  expect((await clerk.ok('POST', '/search', { q: '098765 43210' })).orders).toHaveLength(3);
  expect((await clerk.ok('POST', '/search', { q: plantedAs('unknownOrder') })).strays).toHaveLength(1);
});

it('exports the month whole, with formulas as text and negative amounts as numbers', async () => {
  const [report, files] = [await clerk.report(MARCH), unzipSync(await clerk.download(MARCH, 'month'))];
  const sales = rowsOf(files['sales.csv']);
  expect(columnSum(sales, 'Total')).toBe(report.invoiced.total - report.credited.total);
  expect(sales.find(({ Order }) => Order === firm.id).Buyer).toBe(`'${FORMULA}`);
  expect(sales.find(({ Type }) => Type === 'Credit note').Total).toMatch(/^-\d+\.\d\d$/);
  expect(rowsOf(files['differences.csv']).map(({ Note }) => Note)).toContain("'-ticket 7");
  expect(rowsOf(files['webhooks.csv']).map(({ Payment }) => Payment)).toContain(firm.paymentId);
  expect(Object.keys(files).filter((name) => name.endsWith('.pdf'))).toHaveLength(sales.length);

  const sheets = sheetsOf(await clerk.download(MARCH, 'gstr1'));
  expect(declared(sheets)).toBe(report.net.taxable);
  expect(sheets.b2b.at(-1)).toMatchObject({
    'Receiver Name': '',
    'Invoice date': `31-Mar-${YEAR % 100}`,
    'Place Of Supply': '29-Karnataka',
    'Taxable Value': '3999.00',
  });
});

describe('closing', () => {
  it('waits for the month to end, for the month before, and for every difference', async () => {
    expect((await close(APRIL)).body.error.message).toMatch(
      /has not ended\. Close March \d+ first\. Reconcile/,
    );
    expect((await close(MARCH)).body.error.message).toBe('Resolve 7 open differences.');
  });

  it('freezes the reports, and carries later events and unsettled money forward', async () => {
    // A failed refund lets a note leave this one ungranted.
    const [waiting] = await clerk.differences(MARCH, { kind: 'amountDiffers' });
    cloud.razorpay.reversals.settings.refundsStayPending = true;
    await clerk.refund(waiting.paymentId, waiting.amount);
    cloud.razorpay.reversals.settings.refundsStayPending = false;
    const { webhooks } = await cloud.razorpay.reversals.finishRefunds(waiting.paymentId, 'failed');
    for (const webhook of webhooks) await deliver(cloud, webhook);
    await clerk.settleDifferences(MARCH);
    const { statement: march } = (await clerk.reconcile(MARCH)).result;
    expect((await close(MARCH)).status).toBe(200);
    const frozen = await clerk.report(MARCH);
    const aprilBefore = await clerk.report(APRIL);

    await clerk.grant(waiting.paymentId);
    await clerk.refund(firm.paymentId, firm.quote.total);
    await cloud.functions.idle();
    expect(await clerk.report(MARCH)).toEqual(frozen);
    expect(columnSum(rowsOf(await clerk.download(MARCH, 'sales')), 'Total')).toBe(frozen.net.total);
    expect((await clerk.post(`${FINANCE}/reconciliation`, periodOf(MARCH))).body.error.code).toBe(
      'month_closed',
    );

    const april = await clerk.report(APRIL);
    expect(april.net).toMatchObject({
      invoices: aprilBefore.net.invoices + 1,
      creditNotes: aprilBefore.net.creditNotes + 1,
    });
    expect([april.fuel.opening, april.coins.opening]).toEqual([frozen.fuel.closing, frozen.coins.closing]);
    const { statement } = (await clerk.reconcile(APRIL)).result;
    expect([gapIn(statement), statement.broughtForward, statement.onHold]).toEqual([
      0,
      march.inTransit + march.onHold,
      march.onHold,
    ]);
    expect(statement.broughtForwardParts.unsettled).toBe(statement.broughtForward);
    expect(keysOfDifferences(await clerk.differences(APRIL))).toEqual([
      `notSettled ${plantedAs('notSettled')}`,
    ]);
  });

  it('waits for a run that has followed what the month before left unsettled', async () => {
    const may = `${YEAR}-05`;
    await moveTo(boundsOf(periodOf(may)).end + DAY);
    await clerk.reconcile(may);
    await clerk.reconcile(APRIL);
    await clerk.settleDifferences(APRIL);
    expect((await close(APRIL)).status).toBe(200);

    expect((await close(may)).body.error?.message).toMatch(/^Reconcile again, to bring forward what April/);
    await clerk.reconcile(may);
    expect(keysOfDifferences(await clerk.differences(may))).toContain(
      `notSettled ${plantedAs('notSettled')}`,
    );
    expect((await close(may)).body.error.message).toMatch(/^Resolve \d+ open/);
  });
});

it('earns Fuel by the day, and counts the coins that are unspent', async () => {
  const june = `${YEAR + 2}-06`;
  const { end } = boundsOf(periodOf(june));
  await moveTo(end - 30 * DAY + HOUR);
  const { coins: start } = await clerk.report(june);
  const student = await newBuyer(cloud);
  const { paymentId, validity } = await buy(cloud, student, 'uranium');
  await clerk.refund(paymentId, 15_328);
  await clerk.refund((await buy(cloud, student, 'coins100')).paymentId, 5841);
  await moveTo(end + DAY);

  const { fuel, coins } = await clerk.report(june);
  const earned = Math.round((129_900 * (end - validity.from)) / (90 * DAY));
  expect(fuel).toEqual({ opening: 0, billed: 129_900 - 12_990, earned, closing: 129_900 - 12_990 - earned });
  expect(coins).toMatchObject({
    opening: start.closing,
    bought: 100,
    takenBack: 50,
    closing: start.closing + 50,
  });
});

describe('the webhook log', () => {
  it('warns when payments are confirmed and webhooks are not, until a signed one comes', async () => {
    const student = await newBuyer(cloud);
    const opened = await order(student, 'coins100');
    const { webhooks } = await pay(cloud, opened, { deliver: false });
    await student.get(`/api/orders/${opened.orderId}`);
    expect((await clerk.ok('GET', '/alerts')).quiet).toBeUndefined();
    await moveTo(cloud.clock.now() + 11 * MINUTE);
    await deliver(cloud, signed(webhooks[1].body, 'another secret'));
    expect((await clerk.ok('GET', '/alerts')).quiet).toEqual({
      payments: 1,
      lastHeardAt: expect.toSatisfy((at) => at < cloud.clock.now() - DAY),
    });
    for (const webhook of webhooks) await deliver(cloud, webhook);
    expect((await clerk.ok('GET', '/alerts')).quiet).toBeUndefined();
  });

  it('filters a day, and replays what was signed without applying it twice', async () => {
    const list = (filter) => clerk.all('/deliveries', { day: istDay(cloud.clock.now()), ...filter });
    const [[rejected], [captured]] = [
      await list({ outcome: 'rejected' }),
      await list({ event: 'payment.captured', outcome: 'duplicate' }),
    ];
    expect((await list()).length).toBe(4);
    expect((await clerk.post(`${FINANCE}/delivery/replay`, { id: rejected.id })).status).toBe(409);
    expect(await clerk.ok('POST', '/delivery/replay', { id: captured.id })).toEqual({ outcome: 'duplicate' });
    expect(await clerk.ok('GET', '/delivery', { id: captured.id })).toMatchObject({
      verdict: 'current',
      replayed: { outcome: 'duplicate' },
      body: expect.stringContaining(captured.paymentId),
    });
  });
});

it('flags a credit note that is too late to declare, and keeps it out of the return', async () => {
  const month = istDay(cloud.clock.now()).slice(0, 7);
  const { paymentId, id } = (await clerk.timeline(before.orderId)).order;
  await clerk.refund(paymentId, 11_800);
  await cloud.functions.idle();

  const { net, lateCreditNotes } = await clerk.report(month);
  expect(lateCreditNotes).toMatchObject([{ orderId: id, tax: 1800 }]);
  expect((await clerk.timeline(id)).events.find(({ kind }) => kind === 'creditNote').detail).toMatch(
    /Too late/,
  );
  const late = rowsOf(await clerk.download(month, 'sales')).filter((row) => row['Too late to declare']);
  expect(late).toMatchObject([{ Order: id, 'Taxable value': '-100.00' }]);
  expect(declared(sheetsOf(await clerk.download(month, 'gstr1')))).toBe(net.taxable + 10_000);
});
