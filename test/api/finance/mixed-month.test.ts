import { expect, it, onTestFinished } from 'vitest';
import { boundsOf, periodOf } from '#shared/finance/periods';
import { sumOf } from '#shared/sum';
import { DAY } from '#shared/time';
import { newCloud } from '#test/cloud';
import { columnSum, declared, gapIn, newClerk, rowsOf, sheetsOf } from '#test/finance';
import { buy, newBuyer } from '#test/payments';
import { offlineSale, saveProduct, sellCourse } from '#test/products';

const MONTH = `${new Date().getUTCFullYear() + 2}-06`;

it('ties a month of Fuel, coins, courses, a bundle and a 60-seat transfer to the paisa, and declares it in GSTR-1', async () => {
  const cloud = await newCloud();
  onTestFinished(() => cloud.stop());
  const { start, end } = boundsOf(periodOf(MONTH));
  cloud.clock.advance(start + 10 * DAY - cloud.clock.now());
  const courseIds = [
    await sellCourse(cloud, { price: 499_900, includesGst: true }),
    await sellCourse(cloud, { price: 123_457 }),
  ];
  const bundle = await saveProduct(cloud, { courseIds, price: 599_900, includesGst: true });
  const [first, second] = [await newBuyer(cloud), await newBuyer(cloud)];
  const orders = [];
  for (const id of ['radium', 'coins100', courseIds[0], bundle]) orders.push(await buy(cloud, first, id));
  orders.push(await buy(cloud, second, courseIds[1], { gstin: '29AAGCB7383J1Z4', legalName: 'A Firm' }));
  // The bundle costs the difference.
  expect([orders[2].quote.total, orders[3].quote.total]).toEqual([499_900, 100_000]);

  let clerk = await newClerk(cloud);
  const record = (changes) => clerk.ok('POST', '/offline-sales', offlineSale(cloud, bundle, changes));
  const transfer = await record({ amount: 18_000_001, includesGst: true });
  const payment = { method: 'cheque', reference: '000123', receivedAt: cloud.clock.now() - DAY };
  const cheque = await record({ seats: 1, amount: 100_000, payment });
  await cloud.functions.idle();
  await clerk.ok('POST', `/offline-sales/${cheque.id}/cancellation`, { reason: 'Bounced' });
  await clerk.ok('POST', `/orders/${transfer.id}/correction`, {
    gstin: '29AAGCB7383J1Z4',
    legalName: 'A College',
    reason: 'Another campus',
  });
  await clerk.refund(orders[4].paymentId, 33_333);
  await cloud.functions.idle();
  cloud.clock.advance(end + 9 * DAY - cloud.clock.now());
  clerk = await newClerk(cloud);

  const { statement } = (await clerk.reconcile(MONTH)).result;
  const online = sumOf(orders, ({ quote }) => quote.total);
  expect([gapIn(statement), await clerk.differences(MONTH)]).toEqual([0, []]);
  expect(statement).toMatchObject({
    gross: online,
    refunds: 33_333,
    offline: { transfer: 18_000_001, cheque: 118_000, cash: 0, cancelled: 118_000 },
  });

  const { net, offline, fuel, products, byPlan } = await clerk.report(MONTH);
  expect([net.total, offline.total]).toEqual([online - 33_333 + 18_000_001, 18_000_001]);
  expect(columnSum(rowsOf(await clerk.download(MONTH, 'sales')), 'Total')).toBe(net.total);
  const sheets = sheetsOf(await clerk.download(MONTH, 'gstr1'));
  expect(declared(sheets)).toBe(net.taxable);
  expect(columnSum([...sheets['hsn(b2b)'], ...sheets['hsn(b2c)']], 'Total Value')).toBe(net.total);
  expect(sheets.b2b).toContainEqual(expect.objectContaining({ 'Invoice Value': '180000.01' }));
  expect([byPlan.length, products.length]).toEqual([5, 3]);
  expect(fuel.billed + orders[1].quote.taxable + sumOf(products, ({ billed }) => billed)).toBe(net.taxable);
  await clerk.ok('POST', `/months/${MONTH}/close`, { note: 'Checked with the bank' });
});
