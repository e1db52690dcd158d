import { isDeepStrictEqual } from 'node:util';
import { paginateScan } from '@aws-sdk/lib-dynamodb';
import { type Runtime, setting } from '#functions/platform/runtime';
import { documentClient } from '#functions/platform/table/client';
import { CONSISTENT, getItems } from '#functions/platform/table/index';
import { type Item, restoredItem } from './rules';

export interface Change {
  present?: Item;
  after?: Item;
}

/** Each page of one table, with what the other holds at the same keys. */
async function* pairsOf(scanned: Runtime, other: Runtime) {
  const pages = scanned.run(() =>
    paginateScan({ client: documentClient() }, { TableName: setting('TABLE_NAME'), ConsistentRead: true }),
  );
  for await (const { Items = [] } of pages) {
    const items = Items as Item[];
    const keys = items.map(({ pk, sk }) => ({ pk, sk }));
    const others = await other.run(() => getItems<Item>(keys, CONSISTENT));
    yield items.map((item, place) => [item, others[place]] as const);
  }
}

function changeOf(past: Item | undefined, present: Item | undefined): Change[] {
  const after = restoredItem(past, present);
  return isDeepStrictEqual(after, present) ? [] : [{ present, after }];
}

/** Every change that a restore makes, a page at a time, so that a table of any size fits in memory. */
export async function* changesBetween(past: Runtime, present: Runtime) {
  for await (const pairs of pairsOf(past, present)) yield pairs.flatMap(([then, now]) => changeOf(then, now));
  for await (const pairs of pairsOf(present, past))
    yield pairs.flatMap(([now, then]) => (then ? [] : changeOf(undefined, now)));
}
