import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { ensureFormat } from '#functions/platform/format';
import {
  getItem,
  getItems,
  missing,
  put,
  queryAll,
  queryPage,
  remove,
  retryOnStaleRead,
  RETRY,
  SKIP,
  sortable,
  transact,
  unchanged,
  update,
} from '#functions/platform/table/index';
import { newCloud } from '#test/cloud';

let cloud;
beforeAll(async () => (cloud = await newCloud({ external: undefined })));
afterEach(() => (cloud.databaseFaults.plan = undefined));
afterAll(() => cloud.stop());

const inCloud = (test) => () => cloud.run(test);
const freshKey = () => ({ pk: randomUUID(), sk: 'A' });
const thing = (key, fields = {}) => ({ ...key, type: 'thing', ...fields });

function failFirst(count, fault) {
  cloud.databaseFaults.plan = () => (count-- > 0 ? fault : undefined);
}

describe('a transaction', () => {
  it(
    'writes nothing, not even to an index, when one condition fails',
    inCloud(async () => {
      const [taken, other] = [freshKey(), freshKey()];
      await transact([put(thing(taken))]);
      const writes = [
        put(thing(other, { gsi1pk: other.pk, gsi1sk: 'A' })),
        put(thing(taken), { if: missing(), orElse: new Error('It is taken') }),
      ];
      await expect(transact(writes)).rejects.toThrow('It is taken');
      expect(await getItem(other)).toBeUndefined();
      expect(await queryAll({ index: 'gsi1', pk: other.pk })).toEqual([]);
    }),
  );

  it(
    'prefers SKIP to RETRY, and RETRY to an error',
    inCloud(async () => {
      const failing = (orElse) => put(thing(freshKey()), { if: unchanged('count', 1), orElse });
      expect(await transact([failing(new Error('No')), failing(RETRY), failing(SKIP)])).toBe(false);
      await expect(transact([failing(new Error('No')), failing(RETRY)])).rejects.toHaveProperty(
        'name',
        'StaleRead',
      );
    }),
  );

  it.each(['conflict', 'throttle', 'lostReply'])('is applied exactly once through a %s', (fault) =>
    cloud.run(async () => {
      const keys = [freshKey(), freshKey()];
      failFirst(2, fault);
      await transact(keys.map((key) => update(key, { add: { count: 1 } })));
      expect(await getItems(keys)).toMatchObject([{ count: 1 }, { count: 1 }]);
    }),
  );

  it(
    'retries a lone write that meets a transaction',
    inCloud(async () => {
      const key = freshKey();
      failFirst(2, 'conflict');
      await transact([update(key, { add: { count: 1 } })]);
      expect(await getItem(key)).toMatchObject({ count: 1 });
    }),
  );

  it(
    'loses no update among writers who read first',
    inCloud(async () => {
      const key = freshKey();
      async function increment() {
        const { count } = (await getItem(key, { consistent: true })) ?? {};
        await transact([
          put(thing(key, { count: (count ?? 0) + 1 }), { if: unchanged('count', count), orElse: RETRY }),
        ]);
      }
      await Promise.all(Array.from({ length: 8 }, () => retryOnStaleRead(increment)));
      expect(await getItem(key)).toMatchObject({ count: 8 });
    }),
  );

  it(
    "is held to DynamoDB's limits",
    inCloud(async () => {
      const key = freshKey();
      await expect(transact([put(thing(key)), remove(key)])).rejects.toThrow(
        'multiple operations on one item',
      );
      await expect(transact(Array.from({ length: 101 }, () => remove(freshKey())))).rejects.toThrow(
        '1 to 100',
      );
    }),
  );
});

describe('reading', () => {
  const pk = randomUUID();
  const keys = Array.from({ length: 120 }, (_, number) => ({ pk, sk: `ROW#${sortable(number)}` }));
  beforeAll(inCloud(() => Promise.all(keys.map((key, number) => transact([put(thing(key, { number }))])))));

  it(
    'gets more items than one batch holds, in the order asked for',
    inCloud(async () => {
      const items = await getItems([freshKey(), ...keys, keys[0]]);
      expect(items.map((item) => item?.number)).toEqual([undefined, ...keys.keys(), 0]);
    }),
  );

  it(
    'gets large items, though each reply holds only a few of them',
    inCloud(async () => {
      const large = Array.from({ length: 36 }, freshKey);
      for (const key of large) await transact([put(thing(key, { text: 'x'.repeat(390_000) }))]);
      expect((await getItems(large)).map((item) => item?.pk)).toEqual(large.map((key) => key.pk));
    }),
  );

  it(
    'pages through a list once, and takes no cursor from another list',
    inCloud(async () => {
      const first = await queryPage({ pk, prefix: 'ROW#', limit: 100 });
      const second = await queryPage({ pk, prefix: 'ROW#', limit: 100, cursor: first.cursor });
      expect([...first.items, ...second.items].map((item) => item.number)).toEqual([...keys.keys()]);
      expect(second.cursor).toBeUndefined();

      for (const query of [{ pk: 'other' }, { pk, prefix: 'OTHER#' }, { pk, cursor: 'nonsense' }]) {
        await expect(queryPage({ cursor: first.cursor, ...query })).rejects.toThrow(
          'Not a cursor of this list',
        );
      }
    }),
  );
});

it(
  'refuses data that a later release has written',
  inCloud(async () => {
    await transact([update({ pk: 'TABLE', sk: 'FORMAT' }, { set: { version: 99 } })]);
    await expect(ensureFormat()).rejects.toThrow('This data is in format 99');
  }),
);
