import { retryIfChanged } from '../../platform/revisions';
import { CONSISTENT, getItems, put, queryAll, queryPage } from '../../platform/table';

/** A shard of a student who has seen 50,000 questions holds about 100, which is under 2 kB. */
const SHARD_COUNT = 512;

/** Up to this many shards are read by key. Beyond it, reading them all in one query costs less. */
const MAX_READ_BY_KEY = 100;

/** A student with fewer shards than this, or none, is served by one small query. */
const PROBE_SIZE = 8;

const STORES = {
  history: { prefix: 'PRACTISED#', type: 'practiceHistory' },
  cards: { prefix: 'PRACTICE_CARDS#', type: 'practiceCards' },
};

interface Shard {
  shard: string;
  revision?: number;
}

/** A question's id is a hash, so the shards fill evenly, and none depends on a label. */
export const shardOf = (id: string) =>
  String(Number.parseInt(id.slice(0, 3), 16) % SHARD_COUNT).padStart(3, '0');

/** One student's data about any number of questions, split by question id so that a change rewrites little. */
export function shardedStore<Fields extends object>(name: keyof typeof STORES) {
  const { prefix, type } = STORES[name];
  type Item = Shard & Partial<Fields>;
  const keyOf = (userId: string, shard: string) => ({ pk: `USER#${userId}`, sk: prefix + shard });
  const queryOf = (userId: string) => ({ pk: `USER#${userId}`, prefix, ...CONSISTENT });
  const shardsOf = (ids: string[]) => [...new Set(ids.map(shardOf))];

  const listAll = (userId: string) => queryAll<Item>(queryOf(userId));

  /** The shards of these questions, with an empty one for each that is not stored. */
  async function find(userId: string, ids: string[]) {
    const shards = shardsOf(ids);
    const items = await getItems<Item>(
      shards.map((shard) => keyOf(userId, shard)),
      CONSISTENT,
    );
    return shards.map((shard, at) => items[at] ?? ({ shard } as Item));
  }

  /** At least the stored shards of these questions. A key that finds nothing is billed too, hence the probe. */
  async function findCovering(userId: string, ids: string[]) {
    const count = shardsOf(ids).length;
    if (count <= 1) return find(userId, ids);
    const { items, cursor } = await queryPage<Item>({ ...queryOf(userId), limit: PROBE_SIZE });
    if (!cursor) return items;
    return count <= MAX_READ_BY_KEY ? find(userId, ids) : listAll(userId);
  }

  const replace = (userId: string, item: Item) =>
    put(
      { ...item, ...keyOf(userId, item.shard), type, revision: (item.revision ?? 0) + 1 },
      retryIfChanged('revision', item.revision),
    );

  return { listAll, find, findCovering, replace };
}
