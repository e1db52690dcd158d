import { afterAll, beforeAll, expect, it } from 'vitest';
import { acquireLock } from '#functions/commerce/orders/invoices/queue';
import { transact, update } from '#functions/platform/table/index';
import { enqueue } from '#functions/platform/tasks/store';
import { MINUTE } from '#shared/time';
import { newCloud } from '#test/cloud';
import { newClerk } from '#test/finance';
import { pay, stored } from '#test/payments';
import { holdingTasks, movesCounter, oneTo, openOrders, storedSerials } from '#test/sales';

let cloud;
let sold = 0;
beforeAll(async () => {
  cloud = await newCloud({ config: { mail: undefined } });
});
afterAll(() => cloud.stop());

async function payFor(orders) {
  const paymentIds = [];
  for (const opened of orders) paymentIds.push((await pay(cloud, opened)).paymentId);
  sold += orders.length;
  return paymentIds;
}

async function sell(count) {
  const paymentIds = await payFor(await openOrders(cloud, count));
  await cloud.functions.idle();
  return paymentIds;
}

async function expectAllInvoiced() {
  expect(await storedSerials(cloud)).toEqual(oneTo(sold));
  expect((await stored(cloud, 'order')).map(({ invoice }) => invoice.state)).toEqual(
    Array(sold).fill('ready'),
  );
  expect(await stored(cloud, 'queuedInvoice')).toEqual([]);
}

it('numbers 30 sales at once in a few transactions, without a retry or a gap', async () => {
  const orders = await openOrders(cloud, 30);
  const startTasks = await holdingTasks(cloud, () => payFor(orders));
  const counterCalls = [];
  cloud.databaseFaults.watcher = {
    onChanges() {},
    onCall: (call) => movesCounter(call) && counterCalls.push(call),
  };
  startTasks();
  await cloud.functions.idle();
  cloud.databaseFaults.watcher = undefined;

  await expectAllInvoiced();
  expect(counterCalls.filter(({ reply }) => !reply)).toEqual([]);
  expect(counterCalls.length).toBeLessThanOrEqual(15);
});

it('waits while another writer holds the lock, and takes over once that has lapsed', async () => {
  await cloud.run(() => acquireLock('a writer that died'));
  await sell(2);
  expect(await storedSerials(cloud)).toHaveLength(sold - 2);

  cloud.clock.advance(MINUTE);
  await sell(1);
  await expectAllInvoiced();
});

it('numbers a waiting invoice out of turn for its credit note, and only once', async () => {
  await cloud.run(() => acquireLock('a slow writer'));
  const [paymentId] = await sell(1);
  await (await newClerk(cloud)).refund(paymentId, 5000);
  await cloud.functions.idle();

  await expectAllInvoiced();
  expect(await stored(cloud, 'invoice', { paymentId })).toHaveLength(2);
});

it("numbers what others left to a writer that failed, when that writer's task is retried", async () => {
  cloud.clock.advance(MINUTE);
  const orders = await openOrders(cloud, 4);
  const startTasks = await holdingTasks(cloud, () => payFor(orders));
  cloud.databaseFaults.plan = (action) => (action === 'TransactWriteItems' ? 'crash' : undefined);
  startTasks();
  await cloud.functions.idle();
  cloud.databaseFaults.plan = undefined;
  expect(await storedSerials(cloud)).toHaveLength(sold - 4);

  cloud.clock.advance(MINUTE);
  await cloud.settle();
  await expectAllInvoiced();
});

it('draws an invoice that already has its number, as the task of a correction in format 1 asks', async () => {
  const [{ pk, sk, id, invoice }] = await stored(cloud, 'order');
  const set = { invoice: { ...invoice, state: 'preparing' } };
  await cloud.run(() => transact([update({ pk, sk }, { set }), enqueue('issueInvoice', { orderId: id })]));
  await cloud.functions.idle();
  await expectAllInvoiced();
  expect(await stored(cloud, 'order', { id })).toMatchObject([{ invoice }]);
});
