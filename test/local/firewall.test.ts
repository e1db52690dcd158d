import { afterAll, beforeAll, expect, it } from 'vitest';
import { newCloud } from '#test/cloud';

let cloud;
beforeAll(async () => (cloud = await newCloud({ config: { waf: true } })));
afterAll(() => cloud.stop());

it.each(['<script>', 'cd ../../', 'php.ini', 'http://127.0.0.1/', 'latest/meta-data'])(
  'lets a student search for %s',
  async (words) => {
    const query = `?q=${encodeURIComponent(words)}`;
    const replies = await Promise.all(
      ['/search', '/api/public/search'].map((path) => cloud.visitor.get(path + query)),
    );
    expect(replies.map(({ status }) => status)).toEqual([200, 200]);
  },
);

it('still blocks markup in a path', async () => {
  expect((await cloud.visitor.get('/cs/<script>')).status).toBe(403);
});
