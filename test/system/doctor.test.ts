import { afterAll, beforeAll, expect, it } from 'vitest';
import { findPoolUser } from '#functions/accounts/auth/index';
import { findLastWebhook } from '#functions/commerce/orders/index';
import { setting } from '#functions/platform/runtime';
import { academy } from '#test/cli';
import { newCloud } from '#test/cloud';

let cloud;
beforeAll(async () => (cloud = await newCloud()));
afterAll(() => cloud.stop());

const FIRST_DEEP_CHECK = 'A student signs up';

async function deepOutcomes() {
  const { stdout } = await academy(['doctor', '--deep', '--data', cloud.dataFolder]);
  const lines = stdout.trim().split(/\n(?! )/);
  return lines.slice(lines.findIndex((line) => line.includes(FIRST_DEEP_CHECK)));
}

async function expectNothingLeft() {
  await cloud.functions.idle();
  const admin = await cloud.newUser({ roles: ['admin'] });
  const { items } = (await admin.get('/api/staff/people')).body;
  expect(items.filter(({ email }) => email.includes('doctor'))).toEqual([]);
  expect((await admin.get('/api/staff/studio/streams')).body.streams).toEqual([]);
  const addresses = new Set(
    (await cloud.inbox.newestFirst()).map(({ to }) => to).filter((to) => to.includes('doctor')),
  );
  expect(addresses.size).toBeGreaterThan(1);
  for (const Username of addresses)
    expect(
      await cloud.run(() => findPoolUser({ UserPoolId: setting('USER_POOL_ID'), Username })),
    ).toBeUndefined();
}

it('passes every deep check on the local cloud, and leaves nobody and nothing behind', async () => {
  const outcomes = await deepOutcomes();

  expect(outcomes.filter((line) => !line.startsWith('ok'))).toEqual([]);
  expect(outcomes).toHaveLength(13);
  expect((await cloud.inbox.newestFirst()).map(({ subject }) => subject)).toContain(
    'A check by academy doctor',
  );
  expect(await cloud.run(findLastWebhook)).toBeUndefined();
  await expectNothingLeft();
});

it('names the step that fails, and still removes what it made', async () => {
  await academy(['secrets', 'set', 'razorpay-key-secret', '--data', cloud.dataFolder], { input: 'mistyped' });
  cloud.clock.advance(6 * 60_000);

  expect((await deepOutcomes()).filter((line) => !line.startsWith('ok'))).toEqual([
    expect.stringMatching(/^FAIL +Razorpay opens a test order.*\n +POST \/api\/orders gave 50\d/),
  ]);
  await expectNothingLeft();
});
