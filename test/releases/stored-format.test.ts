import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { FORMAT_VERSION } from '#functions/platform/table/format';
import { inPackage } from '#infra/package-root';
import { allOperations } from '#shared/api/contract';
import { buy } from '#test/payments';
import { openFixture, readFixture } from './fixture';

const FIXTURES = readdirSync(inPackage('test/fixtures')).filter((name) => name.startsWith('format-'));

it("has a fixture of today's format", () => {
  expect(FIXTURES, 'Run npm run fixture').toContain(`format-${FORMAT_VERSION}.json.gz`);
});

describe.each(FIXTURES)('the table in %s', (name) => {
  let cloud, subscriber, admin;

  beforeAll(async () => {
    cloud = await openFixture(readFixture(name));
    [subscriber, admin] = [await cloud.logIn('subscriber'), await cloud.logIn('admin')];
  });
  afterAll(() => cloud.stop());

  it("still holds a student's Fuel, orders, certificate and comment", async () => {
    const read = async (path) => (await subscriber.get(path)).body;
    const { certificate } = await read('/api/certifications/courses/cs01');
    const thread = (await read('/api/comments/ec01_1_1')).items.find(({ replyCount }) => replyCount === 1);

    expect(await read('/api/me')).toMatchObject({
      name: 'Demo Subscriber',
      fuel: { expiresAt: expect.any(Number) },
    });
    expect((await read('/api/orders')).items[0]).toMatchObject({
      status: 'paid',
      invoice: { state: 'ready' },
    });
    expect(await read(`/api/public/certificates/${certificate.publicId}`)).toMatchObject({
      holder: 'Demo Subscriber',
      status: 'valid',
    });
    expect((await read(`/api/comments/ec01_1_1/${thread.id}/replies`)).items).toMatchObject([
      { isMine: true },
    ]);
    expect((await read('/api/public/courses/ec01')).chapters).toHaveLength(4);
  });

  it("still holds a student's revision deck and notes", async () => {
    // From format 4, two more come from a test.
    const cards = parseInt(name.slice('format-'.length)) < 4 ? 3 : 5;
    expect((await subscriber.get('/api/revision/cards')).body.cards).toHaveLength(cards);
    expect((await subscriber.get('/api/notebook/lectures/ec01_1_1')).body.notes).toMatchObject([
      { seconds: 14 },
    ]);
  });

  it('answers every list', async () => {
    const lists = allOperations.filter(
      ({ method, input }) => method === 'GET' && input.safeParse({}).success,
    );
    const failed = [];
    for (const { path, access } of lists) {
      const { status } = await (['public', 'student'].includes(access) ? subscriber : admin).get(path);
      if (status !== 200) failed.push(`${path} gave ${status}`);
    }
    expect([lists.length > 30, failed]).toEqual([true, []]);
  });

  it('takes a quiz from its banks, and numbers a new invoice after its own', async () => {
    const { attemptId } = (await subscriber.post('/api/attempts', { quizId: 'ec01_3_q', level: 1 })).body;
    expect((await subscriber.post(`/api/attempts/${attemptId}/submit`, { answers: {} })).body.marks).toBe(0);
    expect(Number((await buy(cloud, subscriber, 'coins100')).invoice.number.slice(-7))).toBeGreaterThan(2);
  });
});
