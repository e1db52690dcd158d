import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { getItems, put, queryAll, sortable, transact, update } from '#functions/platform/table/index';
import { apiClient } from '#test/api';
import { academy, startAcademy } from '#test/cli';
import { newCloud } from '#test/cloud';
import { altered, deliver, newBuyer, order, pay } from '#test/payments';
import { scratchFolder } from '#test/scratch';
import { connect } from '../../bin/connect';

async function started(options = {}) {
  const running = await startAcademy({ flags: ['--empty'], ...options });
  onTestFinished(() => running.stop('SIGKILL'));
  return running;
}

describe('academy start', () => {
  it('names a busy port or a data folder in use, and leaves the running academy alone', async () => {
    const { port, dataFolder, url } = await started();
    const samePort = await academy(['start', '--port', String(port), '--data', scratchFolder()]);
    const sameFolder = await academy(['start', '--port', '0', '--data', dataFolder]);

    expect(samePort).toMatchObject({
      code: 1,
      stderr: `Port ${port} is in use. Choose another with --port.\n`,
    });
    expect(sameFolder).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('is in use by another academy'),
    });
    expect((await connect({ data: dataFolder })).url).toBe(url);
  });

  it('names a wrong key in the configuration', async () => {
    const cwd = scratchFolder();
    writeFileSync(
      join(cwd, 'academy.config.json'),
      '{"stage":"prod","region":"mumbai","brand":{"name":"A"}}',
    );
    const { code, stderr } = await academy(['start', '--port', '0'], { cwd });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/such as ap-south-1\s+→ at region/)]);
  });

  it("keeps CloudWatch's metrics out of the terminal", async () => {
    const cloud = await newCloud();
    const opened = await order(await newBuyer(cloud), 'coins100');
    const { webhooks } = await pay(cloud, opened, { deliver: false });
    expect((await deliver(cloud, altered(webhooks[1], { amount: 100 }))).outcome).toBe('parked');
    await cloud.stop();

    const env = { ...process.env, POWERTOOLS_DEV: undefined };
    const running = await started({ dataFolder: cloud.dataFolder, env });
    // Moving the clock waits for the schedules.
    expect((await apiClient(running.url).post('/local/clock', { advanceMs: 1 })).status).toBe(200);
    expect((await running.stop()).stdout).toMatch(/^Ready: \S+\n$/);
  });

  it('leaves no process on Ctrl-C, and a login outlives the restart', async () => {
    const first = await started({ detached: true });
    const { accessToken } = (await apiClient(first.url).post('/local/token', { email: 'a@example.com' }))
      .body;
    expect((await first.stop('SIGINT')).code).toBe(0);
    expect(() => process.kill(-Number(first.pid), 0)).toThrow('ESRCH');

    const second = await started({ dataFolder: first.dataFolder, flags: [] });
    const student = apiClient(second.url, accessToken);
    expect((await student.get('/api/me')).body.email).toBe('a@example.com');
    expect((await student.get('/api/public/catalog')).body.streams).toEqual([]);
  });
});

describe('kill -9 during transactions', () => {
  const WRITERS = 8;
  const ACCOUNTS = ['from', 'to'].map((sk) => ({ pk: 'ACCOUNT', sk }));

  /** Moves one unit between two accounts, with a receipt that is also in an index. */
  const transfer = (number) => [
    update(ACCOUNTS[0], { add: { balance: -1 } }),
    put({
      pk: 'RECEIPT',
      sk: sortable(number),
      type: 'receipt',
      number,
      gsi1pk: 'RECEIPTS',
      gsi1sk: sortable(number),
    }),
    update(ACCOUNTS[1], { add: { balance: 1 } }),
  ];

  it('loses nothing that was acknowledged, and leaves no transaction half done', async () => {
    const dataFolder = scratchFolder();
    const acknowledged = [];
    let sent = 0;

    for (const killAfter of [17, 60, 131]) {
      const running = await started({ dataFolder });
      const { runtime } = await connect({ data: dataFolder });
      async function writeUntilKilled() {
        for (;;) {
          const number = sent++;
          await transact(transfer(number));
          acknowledged.push(number);
        }
      }
      const writers = Promise.allSettled(
        Array.from({ length: WRITERS }, () => runtime.run(writeUntilKilled)),
      );
      while (acknowledged.length < killAfter) await nextTurn();
      await running.stop('SIGKILL');
      await writers;
    }

    await started({ dataFolder });
    const { runtime } = await connect({ data: dataFolder });
    const [accounts, receipts, indexed] = await runtime.run(() =>
      Promise.all([
        getItems(ACCOUNTS),
        queryAll({ pk: 'RECEIPT' }),
        queryAll({ index: 'gsi1', pk: 'RECEIPTS' }),
      ]),
    );
    expect(receipts.map(({ number }) => number)).toEqual(expect.arrayContaining(acknowledged));
    expect(accounts.map(({ balance }) => balance)).toEqual([-receipts.length, receipts.length]);
    expect(indexed).toEqual(receipts);
  });
});
