import { beforeAll, describe, expect, it } from 'vitest';
import { notify } from '#functions/community/notifications/index';
import { transact } from '#functions/platform/table/index';
import { MAX_BODY_BYTES } from '#shared/api/http';
import { sharedCloud } from '#test/cloud';
import { publishSample } from '#test/courses';

let cloud, student;
beforeAll(async () => {
  cloud = await sharedCloud();
  student = await cloud.newUser();
});

const LONG = 'गति के नियम '.repeat(50);
const POSITION = '/api/learning/items/zz01_1_1/position';

describe('a bad request', () => {
  it.each([
    [{ days: 100_000 }, /^days: Use [\d,]+ or less$/],
    [{ days: 0 }, /^days: Use 1 or more$/],
    [{ days: 1.5 }, /^days: Use a whole number$/],
    [{ days: undefined }, /^days: Fill this in$/],
    [{ plan: 'lead' }, /^plan: Not a Fuel plan$/],
  ])('is refused in our own words, and not in those of the validator (%#)', async (wrong, message) => {
    const admin = await cloud.newUser({ roles: ['admin'] });
    const gift = { giftId: crypto.randomUUID(), plan: 'thorium', days: 1, reason: 'A prize', ...wrong };
    expect((await admin.put(`/api/staff/people/${student.id}/fuel`, gift)).body.error.message).toMatch(
      message,
    );
  });

  it('names the choices that there are', async () => {
    const admin = await cloud.newUser({ roles: ['admin'] });
    const { body } = await admin.post('/api/staff/finance/exports', { month: '2027-01', kind: 'lead' });
    expect(body.error.message).toMatch(/^kind: Use one of .*sales, /);
  });

  it.each([
    ['broken JSON', 'PUT', POSITION, '{"seconds":', 400, 'invalid_input'],
    ['a body that is no object', 'PUT', POSITION, '[1]', 400, 'invalid_input'],
    ['a body past the limit', 'PUT', POSITION, { pad: 'x'.repeat(MAX_BODY_BYTES) }, 413, 'too_large'],
    ['an id of the wrong shape', 'GET', '/api/public/courses/%E0%A4', undefined, 400, 'invalid_input'],
    ['an unknown course', 'GET', '/api/public/courses/qq01', undefined, 404, 'not_found'],
    ['an unknown address', 'GET', '/api/nothing/here', undefined, 404, 'not_found'],
    [
      "an unknown address in a function's prefix",
      'GET',
      '/api/learning/nothing',
      undefined,
      404,
      'not_found',
    ],
    ['the wrong method', 'POST', POSITION, {}, 405, 'method_not_allowed'],
  ])('is told what is wrong: %s', async (_, method, path, body, status, code) => {
    const reply = await student.send(method, path, body);
    expect(reply).toMatchObject({ status, body: { error: { code, message: expect.any(String) } } });
    expect(reply.headers.get('cache-control')).toBe('no-store');
  });

  it('cannot override the id in the path from its body', async () => {
    const { id } = await publishSample(cloud);
    const reply = await student.post(`/api/learning/items/${id}_1_1/open`, { id: `${id}_1_2` });
    expect(reply.body.url).toContain(`/${id}_1_1/`);
  });

  it('is refused when it has not come through the CDN', async () => {
    const event = {
      rawPath: '/api/public/catalog',
      headers: {},
      requestContext: { http: { method: 'GET' } },
    };
    expect(await cloud.functions.invoke('catalog', event)).toMatchObject({ statusCode: 403 });
  });
});

describe('a reply', () => {
  it('may be cached at the edge only under /api/public', async () => {
    expect((await student.get('/api/public/catalog')).headers.get('cache-control')).toContain('s-maxage=30');
    expect((await student.get('/api/me')).headers.get('cache-control')).toBe('no-store');
  });

  it.each([
    ['gzip, deflate, br', 'gzip'],
    ['br;q=1.0, GZIP;q=0.5', 'gzip'],
    ['gzip;q=0, identity', null],
    ['identity', null],
  ])('that the CDN may not cache is compressed for a client that accepts %s', async (accepted, encoding) => {
    const headers = { authorization: `Bearer ${student.token}`, 'accept-encoding': accepted };
    await cloud.run(() =>
      transact(notify(student.id, { kind: 'content', title: 'अ', body: LONG, path: '/' })),
    );
    const reply = await fetch(`${cloud.url}/api/notifications`, { headers });

    expect(reply.headers.get('content-encoding')).toBe(encoding);
    expect(await reply.text()).toContain(LONG);
  });

  it('is left as it is when it is short', async () => {
    expect((await student.get('/api/learning/history')).headers.get('content-encoding')).toBeNull();
  });

  it("gives away nothing that opens a paid lecture, not even YouTube's thumbnail", async () => {
    const { id } = await publishSample(cloud, (course) => {
      for (const item of course.chapters[1].items)
        item.source = { kind: 'youtube', youtubeId: 'PAIDVIDEO01' };
      course.chapters.reverse();
      return course;
    });
    for (const path of [`/api/public/courses/${id}`, '/api/public/catalog', '/api/public/catalog/latest']) {
      expect(JSON.stringify((await cloud.visitor.get(path)).body)).not.toMatch(/PAIDVIDEO01|media\/|"pk"/);
    }
  });
});

describe('a page', () => {
  it.each(['/', '/cs/01-algorithms/02-sorting/03-v1.2', '/no/such/page'])(
    'at %s is the app, under its policy',
    async (path) => {
      const reply = await fetch(cloud.url + path);
      expect(await reply.text()).toContain('<div id="root">');
      expect(reply.headers.get('content-security-policy')).toContain("default-src 'self'");
      expect(reply.headers.get('cache-control')).toBe('public, max-age=0, s-maxage=30');
    },
  );

  it('is never served in place of a missing script', async () => {
    expect((await fetch(`${cloud.url}/assets/gone.js`)).status).toBe(403);
  });
});
