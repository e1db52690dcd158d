import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '#shared/time';
import { cookiesFrom } from '#test/api';
import { newCloud } from '#test/cloud';
import { publishSample } from '#test/courses';

let cloud, id;
beforeAll(async () => {
  cloud = await newCloud();
  ({ id } = await publishSample(cloud));
});
afterAll(() => cloud.stop());

const open = (who, itemId, action = 'open') => who.post(`/api/learning/items/${itemId}/${action}`);
const fileOf = (itemId) => `/media/${itemId}/v1/video.bin`;
const fetchFile = (path, cookie = '', headers = {}) =>
  fetch(cloud.url + path, { headers: { cookie, ...headers } });
const statusOf = async (path, cookie) => (await fetchFile(path, cookie)).status;

describe('a free item', () => {
  it('opens for a visitor, whose cookie then fetches the file, whole or in part', async () => {
    const opened = await open(cloud.visitor, `${id}_1_1`);
    const whole = await fetchFile(opened.body.url, cookiesFrom(opened));
    const part = await fetchFile(opened.body.url, cookiesFrom(opened), { range: 'bytes=4-7' });

    expect(await whole.text()).toBe(`The file media/${id}_1_1/v1/video.bin`);
    expect([part.status, await part.text()]).toEqual([206, 'file']);
    expect(whole.headers.get('content-security-policy')).toContain('sandbox');
    expect(opened.headers.getSetCookie()[0]).toMatch(new RegExp(`Path=/media/${id}_1_1/; HttpOnly`));
  });
});

describe('a paid item', () => {
  it.each(['open', 'renew'])('does not %s without running Fuel', async (action) => {
    for (const who of [cloud.visitor, await cloud.newUser(), await cloud.newUser({ fuelDays: -1 })]) {
      const reply = await open(who, `${id}_2_1`, action);
      expect(reply).toMatchObject({ status: 403, body: { error: { code: 'fuel_required' } } });
      expect(reply.headers.getSetCookie()).toEqual([]);
    }
  });

  it('cannot be fetched by its URL, nor with the cookie of another item', async () => {
    const subscriber = await cloud.newUser({ fuelDays: 30 });
    const paid = cookiesFrom(await open(subscriber, `${id}_2_1`));
    const free = cookiesFrom(await open(cloud.visitor, `${id}_1_1`));

    expect(await statusOf(fileOf(`${id}_2_1`), paid)).toBe(200);
    expect(await statusOf(fileOf(`${id}_2_1`), '')).toBe(403);
    expect(await statusOf(fileOf(`${id}_2_1`), free)).toBe(403);
    expect(await statusOf(fileOf(`${id}_2_12`), paid)).toBe(403);
  });

  it('cannot be reached by climbing out of an open path', async () => {
    const free = cookiesFrom(await open(cloud.visitor, `${id}_1_1`));
    expect(await statusOf(`/media/${id}_1_1/..%2f${id}_2_1/v1/video.bin`, free)).toBe(403);
    expect(await statusOf(`/poster/..%2fmedia/${id}_2_1/v1/video.bin`)).toBe(403);
  });

  it("does not open with one cookie's policy and another's signature", async () => {
    const subscriber = await cloud.newUser({ fuelDays: 30 });
    const policy = /CloudFront-Policy=[^;]+/;
    const paidPolicy = policy.exec(cookiesFrom(await open(subscriber, `${id}_2_1`)))[0];
    const forged = cookiesFrom(await open(cloud.visitor, `${id}_1_1`)).replace(policy, paidPolicy);
    expect(await statusOf(fileOf(`${id}_2_1`), forged)).toBe(403);
  });

  it('closes after 15 minutes unless it is renewed', async () => {
    const subscriber = await cloud.newUser({ fuelDays: 30 });
    const first = cookiesFrom(await open(subscriber, `${id}_2_1`));
    cloud.clock.advance(15 * MINUTE);
    const renewed = cookiesFrom(await open(subscriber, `${id}_2_1`, 'renew'));

    expect(await statusOf(fileOf(`${id}_2_1`), first)).toBe(403);
    expect(await statusOf(fileOf(`${id}_2_1`), renewed)).toBe(200);
  });

  it('closes when Fuel runs out, if that is sooner', async () => {
    const subscriber = await cloud.newUser({ fuelDays: (2 * MINUTE) / DAY });
    const cookie = cookiesFrom(await open(subscriber, `${id}_2_1`));
    cloud.clock.advance(2 * MINUTE);
    expect(await statusOf(fileOf(`${id}_2_1`), cookie)).toBe(403);
  });
});
