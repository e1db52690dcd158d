import { once } from 'node:events';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { debitCoins } from '#functions/commerce/coins/index';
import { notify } from '#functions/community/notifications/index';
import { invalidate } from '#functions/platform/invalidations/index';
import { SKIP, transact } from '#functions/platform/table/index';
import { KEEP_ALIVE } from '#shared/invalidations';
import { MINUTE } from '#shared/time';
import { newCloud } from '#test/cloud';
import { buy, coinsOf, newBuyer, stored } from '#test/payments';

let cloud;
beforeAll(async () => (cloud = await newCloud()));
afterAll(() => cloud.stop());

const debit = ({ id }, coins) =>
  cloud.run(() => transact(debitCoins(id, coins, { remarks: 'A test', orElse: SKIP })));

describe('coins', () => {
  it('never go below zero, and their history pages and sums to the balance', async () => {
    const student = await newBuyer(cloud);
    expect(await debit(student, 1)).toBe(false);
    await buy(cloud, student, 'coins100');
    await Promise.all(Array.from({ length: 20 }, () => debit(student, 15)));
    const history = async (query) => (await student.get(`/api/coins/history?${query}`)).body;
    const first = await history('');

    expect(await coinsOf(student)).toBe(10);
    expect(first.items).toMatchObject(Array(6).fill({ direction: 'debit', coins: 15 }));
    expect((await history(`cursor=${first.cursor}`)).items).toMatchObject([
      { direction: 'credit', coins: 100, amount: 11_682 },
    ]);
    expect((await history('only=debits&limit=50')).items).toEqual(first.items);
  });

  it.each([0, -5, 1.5])('cannot be debited by %d', (coins) => {
    expect(() => debit({ id: 'anyone' }, coins)).toThrow(/Cannot move/);
  });
});

it('notifications are the latest twenty, until they are cleared', async () => {
  const student = await cloud.newUser();
  const list = async () => (await student.get('/api/notifications')).body.notifications;
  for (let index = 1; index <= 21; index++) {
    await cloud.run(() =>
      transact(notify(student.id, { kind: 'fuel', title: String(index), body: '', path: '/' })),
    );
  }
  expect((await list()).map(({ title }) => Number(title))).toEqual(
    Array.from({ length: 20 }, (_, index) => 21 - index),
  );
  await student.delete('/api/notifications');
  expect(await list()).toEqual([]);
});

describe('the invalidation channel', () => {
  async function connect({ token }) {
    const socket = new WebSocket(`${cloud.webConfig.realtimeUrl}?token=${token}`);
    const topics = new Set();
    socket.on('message', (data) => topics.add(JSON.parse(data).topic));
    await once(socket, 'open');
    socket.send(KEEP_ALIVE);
    return { topics, close: () => (socket.close(), once(socket, 'close')) };
  }

  it("tells each of the buyer's tabs and nobody else, and forgets a closed one", async () => {
    const [student, other] = [await newBuyer(cloud), await cloud.newUser()];
    const [first, second, closed, others] = await Promise.all(
      [student, student, student, other].map(connect),
    );
    await closed.close();
    cloud.clock.advance(MINUTE);
    await buy(cloud, student, 'coins100');
    await Promise.all([first, second, others].map((tab) => tab.close()));

    const all = new Set(['me', 'orders', 'notifications']);
    expect([first.topics, second.topics, others.topics]).toEqual([all, all, new Set()]);
    expect(await stored(cloud, 'connection', { pk: `USER#${student.id}` })).toHaveLength(2);
  });

  it('keeps a socket whose handshake has not ended, though the gateway calls it gone', async () => {
    const student = await newBuyer(cloud);
    await cloud.functions.invoke('realtime', {
      requestContext: { eventType: 'CONNECT', connectionId: 'opening' },
      queryStringParameters: { token: student.token },
    });
    await cloud.run(() => transact([invalidate(student.id, 'me')]));
    await cloud.functions.idle();
    expect(await stored(cloud, 'connection', { pk: `USER#${student.id}` })).toHaveLength(1);
  });

  it('refuses a displaced session and a made-up token', async () => {
    const displaced = await cloud.newUser();
    await cloud.newUser({ email: displaced.email });
    await expect(connect(displaced)).rejects.toThrow('401');
    await expect(connect({ token: '' })).rejects.toThrow('401');
  });
});
