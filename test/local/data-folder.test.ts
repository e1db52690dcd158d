import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { transact } from '#functions/platform/table/index';
import { enqueue, findTask, postponeTask, takeLease } from '#functions/platform/tasks/store';
import { openState } from '#infra/local/state';
import { HOUR } from '#shared/time';
import { newCloud } from '#test/cloud';
import { publishSample } from '#test/courses';
import { copyOfFolder, scratchFolder } from '#test/scratch';

let whole;
beforeAll(async () => {
  const cloud = await newCloud({ dataFolder: scratchFolder() });
  await cloud.stop();
  // The second start moves the first one's records from the log into a table file.
  await (await newCloud({ dataFolder: cloud.dataFolder })).stop();
  whole = cloud.dataFolder;
});

const copy = () => copyOfFolder(whole);

const filesIn = (folder, pattern = /./) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => pattern.test(name));

const contentsOf = (folder) =>
  filesIn(folder).map((name) => [
    name,
    statSync(join(folder, name)).isFile() && readFileSync(join(folder, name), 'hex'),
  ]);

function remove(folder, pattern) {
  for (const name of filesIn(folder, pattern)) rmSync(join(folder, name), { recursive: true, force: true });
}

async function started(dataFolder) {
  const cloud = await newCloud({ dataFolder });
  onTestFinished(() => cloud.stop());
  return cloud;
}

it.each([
  [/^dynamodb\/CURRENT/, 'dynamodb/CURRENT is missing'],
  [/^state\/CURRENT/, 'state/CURRENT is missing'],
  [/CURRENT/, 'dynamodb/CURRENT is missing, and state/CURRENT is missing'],
  [/^dynamodb\/MANIFEST/, /dynamodb\/MANIFEST-\d+ is missing/],
  [/^state\/MANIFEST/, /state\/MANIFEST-\d+ is missing/],
  [/^dynamodb\/\d+\.log/, 'the .log file in dynamodb/'],
  [/^dynamodb/, 'dynamodb/ is missing'],
  [/^state\/./, 'state/ is missing or empty'],
  [/^(state|dynamodb)/, 'dynamodb/ is missing'],
  [/^s3/, 's3/ is missing'],
])('refuses a data folder without %s, and touches nothing', async (pattern, fault) => {
  const dataFolder = copy();
  remove(dataFolder, pattern);
  const before = contentsOf(dataFolder);

  await expect(started(dataFolder)).rejects.toThrow(fault);
  expect(contentsOf(dataFolder)).toEqual(before);
});

it('refuses one whose CURRENT was emptied', async () => {
  const dataFolder = copy();
  writeFileSync(join(dataFolder, 'dynamodb/CURRENT'), '');
  await expect(started(dataFolder)).rejects.toThrow('is damaged: dynamodb/CURRENT is garbled');
});

it.each(['dynamodb', 'state'])(
  'refuses one that has lost a file of records in %s, until it is back',
  async (store) => {
    const dataFolder = copy();
    const [lost] = filesIn(dataFolder, new RegExp(`^${store}/.*ldb$`));
    rmSync(join(dataFolder, lost));
    await expect(started(dataFolder)).rejects.toThrow('is damaged: a file of records is missing');

    cpSync(join(whole, lost), join(dataFolder, lost));
    expect((await (await started(dataFolder)).visitor.get('/api/public/catalog')).status).toBe(200);
  },
);

it.each(['dynamodb', 'state'])('refuses one whose only records in %s were emptied', async (store) => {
  const cloud = await newCloud({ dataFolder: scratchFolder() });
  await publishSample(cloud);
  await cloud.settle();
  await cloud.stop();
  const { dataFolder } = cloud;
  for (const log of filesIn(dataFolder, new RegExp(`^${store}/\\d+\\.log`)))
    writeFileSync(join(dataFolder, log), '');
  const before = contentsOf(dataFolder);

  await expect(started(dataFolder)).rejects.toThrow(`the records in ${store}/ have been emptied`);
  expect(contentsOf(dataFolder)).toEqual(before);
});

it('takes one whose first start was killed before it had stored anything', async () => {
  const dataFolder = scratchFolder();
  await (await openState(dataFolder)).close();
  expect((await (await started(dataFolder)).visitor.get('/api/public/catalog')).status).toBe(200);
});

it('goes on at once with a task that was running when the academy stopped, and lets the others wait', async () => {
  const first = await started(copy());
  const [ids, later] = [['running', 'put-off', 'planned'], first.clock.now() + 5 * HOUR];
  const queue = (id, at) => enqueue('sendHints', { userId: 'nobody', topics: [] }, { id, at });
  await first.run(() =>
    transact(ids.map((id) => queue(id, id === 'planned' ? later : first.clock.now() + HOUR))),
  );
  await first.functions.idle();
  first.clock.advance(HOUR);
  await first.run(async () => {
    for (const id of ['running', 'put-off']) await transact([takeLease(await findTask(id), later)]);
    await transact([postponeTask(await findTask('put-off'), later, 'Failed')]);
  });
  await first.stop();

  const second = await started(first.dataFolder);
  await second.settle();
  const left = await second.run(() => Promise.all(ids.map(findTask)));
  expect(left.map((task) => task?.dueAt)).toEqual([undefined, later, later]);
});
