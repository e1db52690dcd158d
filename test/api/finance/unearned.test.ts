import { afterAll, beforeAll, expect, it } from 'vitest';
import { addMonths, boundsOf, periodOf, startOfDay } from '#shared/finance/periods';
import { sumOf } from '#shared/sum';
import { DAY, HOUR, istDay, istMonth } from '#shared/time';
import { newCloud } from '#test/cloud';
import { newClerk } from '#test/finance';
import { buy, deliver, newBuyer, order, pay, stored } from '#test/payments';

let cloud, clerk, months, late;
beforeAll(async () => {
  cloud = await newCloud({ config: { mail: undefined } });
  months = [1, 2, 3, 4, 5].map((ahead) => addMonths(istMonth(cloud.clock.now()), ahead));
});
afterAll(() => cloud.stop());

async function moveInto(month) {
  await cloud.functions.idle();
  cloud.clock.advance(boundsOf(periodOf(month)).start + 10 * DAY + 7 * HOUR - cloud.clock.now());
  clerk = await newClerk(cloud);
}

const sell = async (plan) => buy(cloud, await newBuyer(cloud), plan);

/** Worked out from every document that there is, order by order. */
async function unearned(time, datedBefore = time) {
  const documents = (await stored(cloud, 'invoice')).filter(({ datedAt }) => datedAt < datedBefore);
  const sales = documents.filter(
    ({ credits, replaces, validity }) => !credits && !replaces && validity?.until > time,
  );
  return sumOf(sales, ({ orderId, quote, validity: { from, until } }) => {
    const ofOrder = documents.filter((each) => each.orderId === orderId);
    const net = sumOf(ofOrder, (each) => (each.credits ? -1 : 1) * each.quote.taxable);
    return Math.max(0, net - Math.round((quote.taxable * Math.max(0, time - from)) / (until - from)));
  });
}

async function expectRightReports() {
  await cloud.functions.idle();
  const today = startOfDay(istDay(cloud.clock.now()));
  for (const month of months.filter((each) => each <= istMonth(today)).toReversed()) {
    const { start, end } = boundsOf(periodOf(month));
    expect((await clerk.report(month)).fuel, month).toMatchObject({
      opening: await unearned(start),
      closing: await unearned(Math.min(end, today), end),
    });
  }
}

it('carries unearned revenue through refunds, a correction and a month without sales', async () => {
  await moveInto(months[0]);
  const [year, quarter] = [await sell('radium'), await sell('uranium')];
  await sell('thorium');
  late = await pay(cloud, await order(await newBuyer(cloud), 'radium'), { deliver: false });

  await moveInto(months[1]);
  await clerk.refund(year.paymentId, 50_000);
  await clerk.refund(quarter.paymentId, quarter.quote.total - 100);
  await cloud.functions.idle();
  await clerk.ok('POST', `/orders/${year.id}/correction`, { state: 'Uttar Pradesh', reason: 'Moved' });
  await sell('uranium');

  await moveInto(months[3]);
  await clerk.refund(year.paymentId, 70_000);
  await expectRightReports();
  expect((await clerk.report(months[3])).fuel.closing).toBeGreaterThan(0);
});

it('takes in an invoice that is dated in a month already reported on', async () => {
  const before = (await clerk.report(months[3])).fuel.opening;
  for (const webhook of late.webhooks) await deliver(cloud, webhook);
  await expectRightReports();
  expect((await clerk.report(months[3])).fuel.opening).toBe(before + 399_900);
});

it('reads no document of an older subscription', async () => {
  await moveInto(months[4]);
  await expectRightReports();
  const replies = [];
  cloud.databaseFaults.watcher = {
    onChanges() {},
    onCall: ({ reply }) => replies.push(JSON.stringify(reply)),
  };
  const { fuel } = await clerk.report(months[4]);
  cloud.databaseFaults.watcher = undefined;

  expect(fuel.closing).toBeGreaterThan(0);
  expect(replies.join()).toContain('UNEARNED#');
  expect(replies.join()).not.toContain('INVOICE#');
});
