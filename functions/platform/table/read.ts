import { BatchGetCommand, GetCommand, QueryCommand } from '@aws-sdk/lib-dynamodb';
import * as z from 'zod';
import { msg } from '#shared/text/messages';
import { Busy, InvalidInput } from '../errors';
import { setting } from '../runtime';
import { documentClient } from './client';
import { type Condition, Placeholders } from './conditions';
import { MAX_TRIES, backOff } from './retry';
import type { IndexName, Key } from './schema';

const MAX_BATCH_KEYS = 100;
const MAX_SORT_KEY_BYTES = 1024;
const DEFAULT_PAGE_SIZE = 50;

/** How many pages one filtered query scans before it returns what it has with a cursor. */
const MAX_FILTERED_PAGES = 40;

export interface ReadOptions {
  /** A strongly consistent read costs double. Use it where stale data would be wrong, not merely late. */
  consistent?: boolean;
}

export const CONSISTENT: ReadOptions = { consistent: true };

export async function getItem<Item>(key: Key, { consistent }: ReadOptions = {}) {
  const command = new GetCommand({ TableName: setting('TABLE_NAME'), Key: key, ConsistentRead: consistent });
  return (await documentClient().send(command)).Item as Item | undefined;
}

const keyToString = ({ pk, sk }: Key) => JSON.stringify([pk, sk]);

/** The items in the order of their keys, with `undefined` for each that does not exist. */
export async function getItems<Item>(keys: Key[], { consistent }: ReadOptions = {}) {
  const table = setting('TABLE_NAME');
  const found = new Map<string, Item>();
  const waiting = [...new Map(keys.map((key) => [keyToString(key), key])).values()];
  for (let setbacks = 0; waiting.length > 0;) {
    const request = { Keys: waiting.splice(0, MAX_BATCH_KEYS), ConsistentRead: consistent };
    const reply = await documentClient().send(new BatchGetCommand({ RequestItems: { [table]: request } }));
    for (const item of reply.Responses?.[table] ?? []) found.set(keyToString(item as Key), item as Item);
    const unprocessed = (reply.UnprocessedKeys?.[table]?.Keys ?? []) as Key[];
    if (unprocessed.length === 0) continue;
    // Large items come about 1 MB at a time, so only a response with no items counts as a failed try.
    setbacks = unprocessed.length < request.Keys.length ? 0 : setbacks + 1;
    if (setbacks === MAX_TRIES) throw new Busy();
    waiting.push(...unprocessed);
    await backOff(setbacks);
  }
  return keys.map((key) => found.get(keyToString(key)));
}

interface Query extends ReadOptions {
  index?: IndexName;
  pk: string;
  /** Only sort keys that begin with this. */
  prefix?: string;
  /** `from` and `upTo` bound the sort key. Neither can be combined with `prefix`. */
  from?: string;
  upTo?: string;
  /** A filter expression. Items that fail it are still read, and billed. */
  where?: Condition;
  descending?: boolean;
}

type StartKey = Record<string, string>;

async function runQuery<Item>(query: Query, limit?: number, start?: StartKey) {
  const { index = '', pk, prefix, from, upTo } = query;
  const p = new Placeholders();
  const clauses = [`${p.name(`${index}pk`)} = ${p.value(pk)}`];
  if (prefix) clauses.push(`begins_with(${p.name(`${index}sk`)}, ${p.value(prefix)})`);
  if (from && upTo) clauses.push(`${p.name(`${index}sk`)} BETWEEN ${p.value(from)} AND ${p.value(upTo)}`);
  else if (from) clauses.push(`${p.name(`${index}sk`)} >= ${p.value(from)}`);
  else if (upTo) clauses.push(`${p.name(`${index}sk`)} <= ${p.value(upTo)}`);
  const reply = await documentClient().send(
    new QueryCommand({
      TableName: setting('TABLE_NAME'),
      IndexName: query.index,
      KeyConditionExpression: clauses.join(' AND '),
      FilterExpression: query.where?.(p),
      ScanIndexForward: !query.descending,
      ConsistentRead: query.consistent,
      Limit: limit,
      ExclusiveStartKey: start,
      ...p.toRequest(),
    }),
  );
  return { items: (reply.Items ?? []) as Item[], next: reply.LastEvaluatedKey as StartKey | undefined };
}

/** A pagination cursor is untrusted input, so it must point inside the query that it is used with. */
function readCursor(cursor: string, { pk, prefix = '', from = '', upTo, ...query }: Query) {
  const index = query.index ?? '';
  const part = z.string().refine((key) => key !== '' && Buffer.byteLength(key) <= MAX_SORT_KEY_BYTES);
  const shape = {
    pk: part,
    sk: part,
    [`${index}pk`]: z.literal(pk),
    [`${index}sk`]: part.startsWith(prefix).refine((sk) => sk >= from && (!upTo || sk <= upTo)),
  };
  try {
    return z.strictObject(shape).parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new InvalidInput(msg('cursor: Not a cursor of this list'));
  }
}

export async function queryPage<Item>(query: Query & { cursor?: string; limit?: number }) {
  const start = query.cursor ? readCursor(query.cursor, query) : undefined;
  const limit = query.limit ?? DEFAULT_PAGE_SIZE;
  let { items, next } = await runQuery<Item>(query, limit, start);
  for (let pages = 1; query.where && next && items.length < limit && pages < MAX_FILTERED_PAGES; pages++) {
    const more = await runQuery<Item>(query, limit, next);
    [items, next] = [[...items, ...more.items], more.next];
  }
  return { items, cursor: next && Buffer.from(JSON.stringify(next)).toString('base64url') };
}

/** The items of a paged list, a page at a time. */
export async function* pagesOf<Item>(find: (cursor?: string) => Promise<{ items: Item[]; cursor?: string }>) {
  let cursor: string | undefined;
  do {
    const page = await find(cursor);
    yield page.items;
    cursor = page.cursor;
  } while (cursor);
}

/** Only for bounded collections, such as the courses. Paginate any other list. */
export async function queryAll<Item>(query: Query) {
  const items: Item[] = [];
  let start: StartKey | undefined;
  do {
    const page = await runQuery<Item>(query, undefined, start);
    items.push(...page.items);
    start = page.next;
  } while (start);
  return items;
}
