import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { mediaCookies } from '#functions/platform/media-access';
import { getParameter } from '#functions/platform/parameters';
import { Runtime } from '#functions/platform/runtime';
import { MINUTE } from '#shared/time';
import { newCloud } from '#test/cloud';

let cloud;
beforeAll(async () => (cloud = await newCloud()));
afterAll(() => cloud.stop());

const coldInstance = () => new Runtime(cloud.functions.runtimeOf('learning').options);

it('signs media cookies for a class that starts together, each student on a cold instance', async () => {
  const open = () => coldInstance().run(() => mediaCookies('cs01_1_1', cloud.clock.now() + MINUTE));
  const opened = await Promise.allSettled(Array.from({ length: 120 }, open));

  expect(opened.filter(({ value }) => value?.length !== 3)).toEqual([]);
});

it('goes on with the value that it has while Parameter Store is too busy to confirm it', async () => {
  const instance = coldInstance();
  await instance.run(() => getParameter('site-url'));
  cloud.clock.advance(6 * MINUTE);
  const standing = { ...cloud.account };
  onTestFinished(() => void Object.assign(cloud.account, standing));
  cloud.account.parameterReadsPerSecond = 0;

  expect(await instance.run(() => getParameter('site-url'))).toBe(cloud.url);
});
