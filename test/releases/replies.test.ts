import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { runMigrations } from '#functions/migrations/run';
import { inPackage } from '#infra/package-root';
import { HOUR } from '#shared/time';
import { coinsOf, deliver } from '#test/payments';
import { openFixture, readFixture } from './fixture';

const RECORDINGS = readdirSync(inPackage('test/fixtures')).filter((name) => name.startsWith('replies-'));

/** What a later release answers differently on purpose: the path and field, as in the failure's message. */
const CHANGED = [
  // A poster's address names its version in the path.
  /\.poster$/,
  // The default policy names the accounts that a student links.
  /^\/api\/staff\/site \.body\.privacy\.sections\.3\.text$/,
  // The sample seller and the sandbox do not count toward a launch.
  /^\/api\/staff\/overview\/checklist \.body\.(seller|paymentKeys)$/,
  // An opaque digest of the stored form, which an editor only sends back.
  /^\/api\/staff\/studio\/courses\/.*\.stamp$/,
];

/** Each recorded value that is no longer given. A reply may gain fields, and null stands for what varies. */
function differences(recorded, given, at) {
  if (recorded === null || CHANGED.some((pattern) => pattern.test(at))) return [];
  if (typeof recorded !== 'object')
    return recorded === given ? [] : [`${at}: ${JSON.stringify(recorded)} is now ${JSON.stringify(given)}`];
  if (Array.isArray(recorded) && recorded.length !== given?.length)
    return [`${at}: ${recorded.length} entries are now ${given?.length}`];
  return Object.entries(recorded).flatMap(([key, value]) => differences(value, given?.[key], `${at}.${key}`));
}

describe.each(RECORDINGS)('the release of %s', (name) => {
  const { replies, work, ...fixture } = readFixture(name);
  let cloud, student, admin;

  beforeAll(async () => {
    cloud = await openFixture(fixture);
    [student, admin] = [await cloud.logIn('subscriber'), await cloud.logIn('admin')];
  });
  afterAll(() => cloud.stop());

  async function allDifferences() {
    const found = [];
    for (const [path, recorded] of Object.entries(replies))
      found.push(
        ...differences(
          recorded,
          await (path.startsWith('/api/staff') ? admin : student).get(path),
          `${path} `,
        ),
      );
    return found;
  }

  it('gave the same replies as are given from its table now, before and after the migrations', async () => {
    expect(Object.keys(replies).length).toBeGreaterThan(80);
    expect(await allDifferences()).toEqual([]);
    await cloud.run(() => runMigrations());
    expect(await allDifferences()).toEqual([]);
  });

  it('left work that is finished now: a queued invoice, an unpaid order and an open attempt', async () => {
    const order = async (id) => (await student.get(`/api/orders/${id}`)).body;
    const coins = await coinsOf(student);
    await cloud.settle();
    expect((await order(work.uninvoicedOrderId)).invoice.state).toBe('ready');

    for (const webhook of work.webhooks) await deliver(cloud, webhook);
    expect([(await order(work.unpaidOrderId)).status, await coinsOf(student)]).toEqual(['paid', coins + 500]);

    cloud.clock.advance(HOUR);
    await cloud.settle();
    admin = await cloud.logIn('admin');
    const { items } = (await admin.get(`/api/staff/attempts/students/${student.id}`)).body;
    expect(items[0]).toMatchObject({ attemptId: work.openAttemptId, kind: 'quiz', endedBy: 'deadline' });
  });
});
