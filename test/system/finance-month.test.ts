import { afterAll, beforeAll, expect, it } from 'vitest';
import { saveCapture } from '#functions/commerce/orders/fulfilment/store';
import { invoiceContentOf } from '#functions/commerce/orders/invoices/model';
import { prepareNumberedDocument } from '#functions/commerce/orders/invoices/register';
import { saveOrder } from '#functions/commerce/orders/store';
import { transact } from '#functions/platform/table/index';
import { seedMonth } from '#infra/local/demo/month';
import { boundsOf, periodOf } from '#shared/finance/periods';
import { DIFFERENCES } from '#shared/finance/rules';
import { sumOf } from '#shared/sum';
import { DAY, istMonth, SECOND } from '#shared/time';
import { newCloud } from '#test/cloud';
import {
  columnSum,
  declared,
  gapIn,
  keysOfDifferences,
  newClerk,
  rowsOf,
  sandboxExport,
  sheetsOf,
} from '#test/finance';
import { stored } from '#test/payments';

const YEAR = new Date().getUTCFullYear() + 2;
const [MARCH, APRIL] = [`${YEAR}-03`, `${YEAR}-04`];
const { end } = boundsOf(periodOf(MARCH));

/** Only what the books are read from: the order, its capture and its invoice. */
async function sellPlainly(past, userId, terms, method) {
  const { order, capture, paid } = await past.pay(userId, terms, { method });
  const { number, writes, counted } = await prepareNumberedDocument(invoiceContentOf({ ...order, ...paid }));
  await transact([
    saveOrder(order, { ...paid, status: 'paid', invoice: { state: 'preparing', number } }),
    saveCapture(capture, { granted: true }),
    ...writes,
    counted(1),
  ]);
}

let cloud, clerk, planted;
beforeAll(async () => {
  cloud = await newCloud();
  cloud.clock.advance(end + 9 * DAY - cloud.clock.now());
  planted = await seedMonth(cloud, { month: MARCH, orders: 2000, ofEachKind: 6, sellPlainly });
  clerk = await newClerk(cloud);
}, 300_000);
afterAll(() => cloud.stop());

it('finds every planted difference among 2,000 orders and no other, and ties the month to the paisa', async () => {
  expect(new Set(planted.map(({ kind }) => kind))).toEqual(new Set(Object.keys(DIFFERENCES)));
  expect(planted).toHaveLength(60);
  const { statement, transfers } = (await clerk.reconcile(MARCH)).result;
  expect(keysOfDifferences(await clerk.differences(MARCH))).toEqual(keysOfDifferences(planted));

  const captured = (await cloud.razorpay.allSales())
    .flatMap(({ payments }) => payments)
    .filter(({ status }) => status === 'captured');
  const sent = (await cloud.razorpay.settled()).settlements.filter(({ created_at: at }) => at * SECOND < end);
  expect(gapIn(statement)).toBe(0);
  expect(statement).toMatchObject({
    gross: sumOf(captured, ({ amount }) => amount),
    short: 3 * 2500 + 3 * 1,
    adjustments: 6 * 1012 - 6 * 777,
    broughtForward: 0,
  });
  for (const part of ['refunds', 'disputes', 'fees', 'tax', 'paypal', 'onHold', 'inTransit'])
    expect(statement[part], part).toBeGreaterThan(0);
  expect(transfers.map(({ utr, amount }) => [utr, amount])).toEqual(
    sent.map(({ utr, amount }) => [utr, amount]),
  );
  expect(sumOf(transfers, ({ short }) => short)).toBe(statement.short);

  await clerk.upload(await sandboxExport(cloud, MARCH, 'api'));
  await clerk.upload(await sandboxExport(cloud, APRIL));
  expect((await clerk.reconcile(MARCH, 'uploads')).result).toMatchObject({ statement, transfers });
  expect(keysOfDifferences(await clerk.differences(MARCH, { status: 'open' }))).toEqual(
    keysOfDifferences(planted),
  );
}, 300_000);

it('declares in GSTR-1 exactly the invoices less the credit notes', async () => {
  const documents = (await stored(cloud, 'invoice')).filter(({ datedAt }) => istMonth(datedAt) === MARCH);
  const net = (part) => sumOf(documents, ({ credits, quote }) => (credits ? -quote[part] : quote[part]));
  const sheets = sheetsOf(await clerk.download(MARCH, 'gstr1'));
  const hsn = [...sheets['hsn(b2b)'], ...sheets['hsn(b2c)']];

  // Six refunds and three lost disputes, some of which only the reconciliation heard of.
  expect(documents.filter(({ credits }) => credits)).toHaveLength(9);
  expect(declared(sheets)).toBe(net('taxable'));
  expect(
    [
      'Taxable Value',
      'Integrated Tax Amount',
      'Central Tax Amount',
      'State/UT Tax Amount',
      'Total Value',
    ].map((column) => columnSum(hsn, column)),
  ).toEqual(['taxable', 'igst', 'cgst', 'sgst', 'total'].map(net));
  expect(columnSum(sheets.docs, 'Total Number') / 100).toBe(documents.length);
  expect(columnSum(rowsOf(await clerk.download(MARCH, 'sales')), 'Total')).toBe(net('total'));
  expect((await clerk.report(MARCH)).net).toMatchObject({ taxable: net('taxable'), total: net('total') });
});
