import { expect, it } from 'vitest';
import { DAY } from '#shared/time';
import { academy } from '#test/cli';
import { newCloud } from '#test/cloud';
import { sentTo } from '#test/inbox';
import { buy, fuelOf, newBuyer } from '#test/payments';

it('moves on, runs what has come due, and stays ahead for the command and through a restart', async () => {
  let cloud = await newCloud();
  const buyer = await newBuyer(cloud);
  await buy(cloud, buyer, 'thorium');
  const left = (await fuelOf(buyer)).expiresAt - cloud.clock.now();
  const mails = (await sentTo(cloud, buyer.email)).length;
  const advance = (advanceMs) => cloud.visitor.post('/local/clock', { advanceMs });

  expect([(await advance(-1)).status, (await advance('1')).status]).toEqual([400, 400]);
  await advance(left - DAY / 2);
  expect((await sentTo(cloud, buyer.email)).length).toBeGreaterThan(mails);
  const { now } = (await advance(DAY)).body;
  expect(await fuelOf(await cloud.newUser({ email: buyer.email }))).toBeNull();

  await cloud.stop();
  cloud = await newCloud({ dataFolder: cloud.dataFolder });
  await academy(['grant', buyer.email, 'finance', '--data', cloud.dataFolder]);
  const { items } = (await (await cloud.newUser({ email: buyer.email })).get('/api/staff/audit')).body;
  await cloud.stop();
  expect(items[0].at).toBeGreaterThanOrEqual(now);
});
