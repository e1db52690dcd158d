import { afterAll, beforeAll, expect, it } from 'vitest';
import { transact } from '#functions/platform/table/index';
import { MAX_TASK_ATTEMPTS } from '#functions/platform/tasks/run';
import { enqueue } from '#functions/platform/tasks/store';
import { DAY } from '#shared/time';
import { newCloud } from '#test/cloud';
import { sentTo } from '#test/inbox';
import { buy, deliver, newBuyer, newCoupon, order, pay } from '#test/payments';

let cloud, admin, clerk, author;
beforeAll(async () => {
  cloud = await newCloud();
  [admin, clerk, author] = await Promise.all(
    ['admin', 'finance', 'author'].map((role) => cloud.newUser({ roles: [role] })),
  );
});
afterAll(() => cloud.stop());

/** Twice at once, as a schedule may fire. */
async function watch() {
  await cloud.functions.idle();
  await Promise.all([1, 2].map(() => cloud.functions.invoke('payment-watch', {})));
  await cloud.functions.idle();
}

/** The titles about a subject, oldest first, which the bell and the mailbox have to agree on. */
async function heard({ email }, subject) {
  const { notifications } = (await (await cloud.newUser({ email })).get('/api/notifications')).body;
  const [shown, mailed] = [
    notifications.map(({ title }) => title),
    (await sentTo(cloud, email)).map((mail) => mail.subject),
  ].map((titles) => titles.filter((title) => title.includes(subject)).toReversed());
  expect(mailed).toEqual(shown);
  return shown;
}

function fail(count, kind = 'sendHints', payload = {}) {
  const spent = () => {
    const write = enqueue(kind, payload);
    write.action.Put.Item.attempts = MAX_TASK_ATTEMPTS;
    return write;
  };
  return cloud.run(() => transact(Array.from({ length: count }, spent)));
}

it('tells admins of failed tasks, once however many there are, and again only of a new one', async () => {
  await fail(60);
  await watch();
  await watch();
  await fail(1, 'mailStudent', { userId: admin.id, letter: { link: { path: '/staff/dashboard' } } });
  await watch();
  expect(await heard(admin, 'task')).toEqual(['60 background tasks have failed']);

  await fail(1);
  await watch();
  expect(await heard(admin, 'task')).toEqual([
    '60 background tasks have failed',
    '61 background tasks have failed',
  ]);
  expect(await heard(clerk, 'task')).toEqual([]);
});

it('tells admins and finance of a parked payment, and whoever joins them while it waits', async () => {
  const [student, couponCode] = [await newBuyer(cloud), await newCoupon(cloud)];
  const opened = await order(student, 'coins500', { couponCode });
  await buy(cloud, student, 'coins100', { couponCode });
  await pay(cloud, opened);
  await watch();
  const newcomer = await cloud.newUser({ roles: ['finance'] });
  await watch();

  for (const person of [admin, clerk, newcomer])
    expect(await heard(person, 'parked')).toEqual(['A payment is parked']);
  expect(await heard(author, 'parked')).toEqual([]);
});

it('tells them of a dispute when it opens, and again three days before its deadline', async () => {
  const { paymentId } = await buy(cloud, await newBuyer(cloud), 'coins100');
  const { dispute, webhooks } = await cloud.razorpay.reversals.dispute(paymentId);
  for (const webhook of webhooks) await deliver(cloud, webhook);
  await watch();
  cloud.clock.advance(dispute.respond_by * 1000 - cloud.clock.now() - 2 * DAY);
  await watch();
  cloud.clock.advance(DAY);
  await watch();

  expect(await heard(clerk, 'dispute')).toEqual([
    'A dispute needs an answer',
    'A dispute needs an answer within three days',
  ]);
});
