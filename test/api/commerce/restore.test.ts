import { randomUUID } from 'node:crypto';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { HOUR } from '#shared/time';
import { academy } from '#test/cli';
import { newCloud } from '#test/cloud';
import { buy, coinsOf, fuelOf, newBuyer, order, pay, stored } from '#test/payments';
import { scratchFolder } from '#test/scratch';

let cloud, dataFolder, backup;
beforeEach(async () => {
  [dataFolder, backup] = [scratchFolder(), scratchFolder()];
  cloud = await newCloud({ dataFolder });
});
afterEach(() => cloud.stop());

async function whileStopped(work) {
  await cloud.functions.idle();
  await cloud.stop();
  work(join(dataFolder, 'dynamodb'));
  cloud = await newCloud({ dataFolder });
}

/** Returns the command that recovers from this moment. */
async function backUp() {
  await whileStopped((table) => cpSync(table, backup, { recursive: true }));
  const time = new Date().toISOString();
  return () => academy(['recover', time, '--data', dataFolder]);
}

const restore = () =>
  whileStopped((table) => {
    rmSync(table, { recursive: true });
    cpSync(backup, table, { recursive: true });
  });

const documents = async () =>
  (await stored(cloud, 'invoice'))
    .map(({ number, orderId, quote }) => `${number} ${orderId} ${quote.total}`)
    .toSorted();

it('replays what a restored table has missed, and gives no invoice number twice', async () => {
  const { email } = await newBuyer(cloud);
  const student = () => cloud.newUser({ email });
  await buy(cloud, await student(), 'coins100');
  const [begun, unheard] = [
    await order(await student(), 'coins500'),
    await order(await student(), 'coins5000'),
  ];
  const recover = await backUp();

  await pay(cloud, begun);
  const lost = await buy(cloud, await student(), 'coins1000');
  const finance = await cloud.newUser({ roles: ['finance'] });
  const refund = { requestId: randomUUID(), amount: lost.quote.total / 2, reason: 'Half' };
  expect((await finance.post(`/api/staff/finance/payments/${lost.paymentId}/refunds`, refund)).status).toBe(
    200,
  );
  await cloud.functions.idle();
  expect(await documents()).toHaveLength(4);
  await pay(cloud, unheard, { deliver: false });
  const issued = await documents();

  await restore();
  // A sale before the recovery has to wait for its invoice.
  await pay(cloud, await order(await student(), 'thorium'));
  await cloud.functions.idle();
  expect([await coinsOf(await student()), await documents()]).toEqual([
    100,
    issued.filter((each) => /TST.*001 /.test(each)),
  ]);

  expect((await recover()).stdout.match(/\d+$/gm)).toEqual(['3', '1', '1']);
  expect((await recover()).stdout.match(/\d+$/gm)).toEqual(['0', '0', '0']);
  cloud.clock.advance(HOUR);
  await cloud.settle();

  const after = await documents();
  expect(after).toEqual(expect.arrayContaining(issued));
  expect(after.map((each) => each.replace(/\/.*\/0*(\d) .*/, '$1'))).toEqual([
    'TCN1',
    'TST1',
    'TST2',
    'TST3',
    'TST4',
    'TST5',
  ]);
  expect(await coinsOf(await student())).toBe(100 + 500 + 500 + 5000);
});

it('withdraws again what was withdrawn, and names an invoice whose payment Razorpay does not know', async () => {
  const { email } = await newBuyer(cloud);
  const student = () => cloud.newUser({ email });
  async function buyUnpaid(planId) {
    const bought = await buy(cloud, await student(), planId);
    await cloud.razorpay.amend(bought.paymentId, async (sale) => (sale.payments = []));
    return bought;
  }
  async function withdraw({ paymentId }) {
    const finance = await cloud.newUser({ roles: ['finance'] });
    const path = `/api/staff/finance/payments/${paymentId}/withdraw`;
    expect((await finance.post(path, { reason: 'No money' })).status).toBe(200);
    await cloud.functions.idle();
  }

  const early = await buyUnpaid('coins5000');
  const recover = await backUp();
  const unknown = await buyUnpaid('coins500');
  await withdraw(early);
  await withdraw(await buyUnpaid('thorium'));
  await buy(cloud, await student(), 'coins100');
  const issued = await documents();
  await restore();

  for (const counts of [
    ['5', '0', '2'],
    ['0', '0', '0'],
  ]) {
    const { code, stdout } = await recover();
    expect([code, stdout.match(/\d+$/gm)]).toEqual([0, counts]);
    expect(stdout.match(/^\S+ stands .*? pay_\w+/gm)).toEqual([
      expect.stringMatching(`^${unknown.invoice.number} .* ${unknown.paymentId}$`),
    ]);
  }
  await cloud.settle();
  expect(await documents()).toEqual(issued);
  expect([await coinsOf(await student()), await fuelOf(await student())]).toEqual([500 + 100, null]);

  await withdraw(unknown);
  expect(await coinsOf(await student())).toBe(100);
  expect((await recover()).stdout).not.toContain('stands');
});
