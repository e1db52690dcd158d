import { ScanCommand } from '@aws-sdk/lib-dynamodb';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { OLD_CODE_WAIT } from '#functions/migrations/after-deploy';
import { MIGRATIONS, runMigrations } from '#functions/migrations/run';
import { documentClient } from '#functions/platform/table/client';
import { FORMAT_VERSION, readFormat } from '#functions/platform/table/format';
import { put, transact } from '#functions/platform/table/index';
import { FUNCTIONS } from '#infra/functions';
import { academy, startAcademy } from '#test/cli';
import { newCloud } from '#test/cloud';
import { deliver } from '#test/payments';
import { itemsOf, openFixture, readFixture } from './fixture';

const { work, ...RELEASED } = readFixture('replies-1.json.gz');

async function openReleased() {
  const cloud = await openFixture(RELEASED);
  onTestFinished(() => cloud.stop());
  return cloud;
}

const migrate = (cloud) => cloud.functions.runtimeOf('migrations').run(() => runMigrations());

const tableOf = async (cloud) =>
  Object.fromEntries((await itemsOf(cloud)).map((item) => [`${item.pk.S} ${item.sk.S}`, item]));

it('has a migration for each format', () => {
  expect(MIGRATIONS.map(({ format }) => format)).toEqual(
    Array.from({ length: FORMAT_VERSION - 1 }, (_, place) => place + 2),
  );
});

it('ends in the same table when it is killed at random points and run twice at once, while requests are served', async () => {
  const [calm, troubled] = [await openReleased(), await openReleased()];
  await migrate(calm);
  const expected = await tableOf(calm);
  expect(expected).not.toEqual(await tableOf(troubled));

  const outline = () => troubled.visitor.post('/api/learning/items/ec01_1_1/open');
  const { url } = (await outline()).body;
  const kills = fc.sample(
    fc.record({ after: fc.integer({ min: 0, max: 6 }), fault: fc.constantFrom('crash', 'crashAfter') }),
    { seed: 19, numRuns: 12 },
  );
  let killed = 0;
  for (const { after, fault } of kills) {
    let calls = 0;
    // Visitors only read, so the writes and the scans are the migration's.
    troubled.databaseFaults.plan = (action) =>
      /Scan|Update|Put|TransactWrite/.test(action) && calls++ >= after ? fault : undefined;
    const [first, second, served] = await Promise.allSettled([
      migrate(troubled),
      migrate(troubled),
      outline(),
    ]);
    killed += [first, second].filter(({ status }) => status === 'rejected').length;
    expect(served.value.body.url).toBe(url);
  }
  troubled.databaseFaults.plan = undefined;
  await Promise.all([migrate(troubled), migrate(troubled)]);
  await migrate(troubled);

  expect(killed).toBeGreaterThan(kills.length);
  expect(await tableOf(troubled)).toEqual(expected);
});

it('keeps what is saved between its reading an item and its writing', async () => {
  const cloud = await openReleased();
  const [student, admin] = [await cloud.logIn('subscriber'), await cloud.logIn('admin')];
  const { questions, now } = (await student.get(`/api/attempts/${work.openAttemptId}`)).body;
  const TableName = cloud.address.settings.TABLE_NAME;
  const { Items: stored } = await cloud.run(() => documentClient().send(new ScanCommand({ TableName })));
  const late = await cloud.run(() => Promise.all(MIGRATIONS.flatMap(({ plan }) => stored.map(plan))));

  const changes = [{ questionId: questions[0].id, answer: null, review: true, at: now }];
  await student.put(`/api/attempts/${work.openAttemptId}/answers`, { changes });
  const studio = '/api/staff/studio/courses/ec01';
  await admin.post(`${studio}/edits`, { edit: { type: 'setPaid', id: 'ec01_1', paid: true } });
  await admin.post(`${studio}/publish`, { version: (await admin.get(studio)).body.version });
  for (const work of late.filter(Boolean)) await cloud.run(work);

  expect(Object.keys((await student.get(`/api/attempts/${work.openAttemptId}`)).body.responses)).toEqual([
    questions[0].id,
  ]);
  expect((await admin.get(studio)).body.chapters[0].items[0].fields.paid).toBe(true);
});

it("keeps every student's Fuel, and adds to it when an order that was left unpaid is paid", async () => {
  const items = structuredClone(RELEASED.items);
  const orders = items.filter(({ type }) => type.S === 'order');
  const { plan } = orders.find((order) => order.plan.M.kind.S === 'fuel');
  orders.find(({ id }) => id.S === work.unpaidOrderId).plan = plan;
  const cloud = await openFixture({ ...RELEASED, items });
  onTestFinished(() => cloud.stop());
  const fuelIn = (table) => table.filter(({ fuel }) => fuel).map(({ pk, fuel }) => [pk.S, fuel]);

  await migrate(cloud);

  expect(fuelIn(items).length).toBeGreaterThan(0);
  expect(Object.fromEntries(fuelIn(await itemsOf(cloud)))).toEqual(Object.fromEntries(fuelIn(items)));
  const student = await cloud.logIn('subscriber');
  const expiry = async () => (await student.get('/api/me')).body.fuel.expiresAt;
  const before = await expiry();
  for (const webhook of work.webhooks) await deliver(cloud, webhook);
  const { status, validity } = (await student.get(`/api/orders/${work.unpaidOrderId}`)).body;
  expect([status, validity]).toEqual(['paid', { from: before, until: await expiry() }]);
  expect(validity.until).toBeGreaterThan(before);
});

it('fills the library with the questions of every course, under the ids that their banks already had', async () => {
  const cloud = await openReleased();
  const admin = await cloud.logIn('admin');
  const read = async (path) => (await admin.get(`/api/staff${path}`)).body;
  const [[asked], [secret]] = [
    (await read('/studio/banks/ec01_1_q')).items,
    (await read('/studio/banks/ec01')).items,
  ];
  expect((await read('/questions')).total).toBe(0);

  await migrate(cloud);

  expect(await read(`/questions/${asked.id}`)).toMatchObject({
    question: { text: asked.text, examOnly: false },
    uses: [{ bankId: 'ec01_1_q', state: 'published' }],
  });
  expect((await read(`/questions/${secret.id}`)).question.examOnly).toBe(true);
});

it('does not give a new quiz the id of one that the release had removed', async () => {
  const items = structuredClone(RELEASED.items);
  const { chapters } = items.find(({ pk, sk }) => pk.S === 'COURSE#ec01' && sk.S === 'PUBLISHED');
  const first = chapters.L[0].M.items;
  first.L = first.L.filter(({ M }) => M.id.S !== 'ec01_1_q');
  const cloud = await openFixture({ ...RELEASED, items });
  onTestFinished(() => cloud.stop());
  await migrate(cloud);

  const edit = { type: 'addQuiz', id: 'ec01_1' };
  const { body } = await (await cloud.logIn('admin')).post('/api/staff/studio/courses/ec01/edits', { edit });
  expect(body.added).toEqual(['ec01_1_q2']);
});

it("starts only after this stack's deploy has succeeded, and the old code has had time to end", async () => {
  const cloud = await openReleased();
  const announce = (stack, status) =>
    cloud.functions.publish('aws.cloudformation', 'CloudFormation Stack Status Change', {
      'stack-id': `arn:aws:cloudformation:ap-south-1:000000000000:stack/${stack}/1`,
      'status-details': { status },
    });
  async function formatAfter(time) {
    await cloud.functions.idle();
    cloud.clock.advance(time);
    cloud.functions.runSchedules(({ name }) => name === 'migrations');
    await cloud.functions.idle();
    const { version, migrated } = await cloud.run(readFormat);
    return [version, migrated];
  }

  announce('academy-local', 'UPDATE_ROLLBACK_COMPLETE');
  announce('academy-local-2', 'UPDATE_COMPLETE');
  expect(await formatAfter(OLD_CODE_WAIT)).toEqual([1, undefined]);
  announce('academy-local', 'UPDATE_COMPLETE');
  expect(await formatAfter(OLD_CODE_WAIT / 2)).toEqual([1, undefined]);
  expect(await formatAfter(OLD_CODE_WAIT / 2)).toEqual([FORMAT_VERSION, FORMAT_VERSION]);
  expect(Math.max(...FUNCTIONS.map(({ timeoutSeconds = 0 }) => timeoutSeconds)) * 1000).toBeLessThan(
    OLD_CODE_WAIT,
  );
});

it('says on the command line what it would do, and then does it', async () => {
  const cloud = await openReleased();
  const run = async (...flags) => (await academy(['migrate', '--data', cloud.dataFolder, ...flags])).stdout;
  const before = await tableOf(cloud);

  expect(await run('--dry-run')).toMatch(/^Format 2: .* It would convert [1-9]\d* stored items\.$/m);
  expect(await tableOf(cloud)).toEqual(before);
  expect(await run()).toContain(`now in format ${FORMAT_VERSION}`);
  expect(await run('--dry-run')).toContain('nothing to migrate');
});

it('migrates at a local start, and says so', async () => {
  const cloud = await openReleased();
  await cloud.stop();
  const running = await startAcademy({ dataFolder: cloud.dataFolder, flags: ['--empty'] });
  onTestFinished(() => running.stop());

  await expect
    .poll(() => running.output.stderr, { timeout: 45_000 })
    .toMatch(new RegExp(`Migrating the stored data.*now in format ${FORMAT_VERSION}`, 's'));
});

it("lets no function write to a later release's table", async () => {
  const cloud = await newCloud();
  onTestFinished(() => cloud.stop());
  await cloud.run(() => transact([put({ pk: 'TABLE', sk: 'FORMAT', type: 'format', version: 99 })]));

  const writers = FUNCTIONS.filter(({ grants }) =>
    grants.some(({ actions }) => actions.includes('dynamodb:PutItem')),
  );
  for (const { name } of writers) {
    const writing = cloud.functions
      .runtimeOf(name)
      .run(() => transact([put({ pk: 'A', sk: 'A', type: 'limit' })]));
    await expect(writing, name).rejects.toThrow('This data is in format 99');
  }
});
