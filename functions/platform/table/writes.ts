import type { TransactWriteCommandInput } from '@aws-sdk/lib-dynamodb';
import { setting } from '../runtime';
import { type Condition, Placeholders } from './conditions';
import type { Key } from './schema';

/** Retry the operation from its reads. */
export const RETRY = Symbol('retry');

/** Write nothing and carry on: `transact` returns false. */
export const SKIP = Symbol('skip');

export type OrElse = Error | typeof RETRY | typeof SKIP;

/** A condition, and what to do if it fails. */
export type Guard = { if: Condition; orElse: OrElse } | { if?: undefined; orElse?: undefined };

/** An uncommitted write. Areas pass these to one another, and `transact` commits them atomically. */
export interface Write {
  action: NonNullable<TransactWriteCommandInput['TransactItems']>[number];
  orElse?: OrElse;
  /** An unconditional put committed with this write, and deduplicated by key within the transaction. */
  companion?: Write;
}

function conditionParams(guard: Guard, p = new Placeholders()) {
  return { TableName: setting('TABLE_NAME'), ConditionExpression: guard.if?.(p), ...p.toRequest() };
}

export function put<Item extends Key & { type: string }>(item: Item, guard: Guard = {}): Write {
  return { action: { Put: { Item: item, ...conditionParams(guard) } }, orElse: guard.orElse };
}

export function remove(key: Key, guard: Guard = {}): Write {
  return { action: { Delete: { Key: key, ...conditionParams(guard) } }, orElse: guard.orElse };
}

interface Changes {
  /** `undefined` removes the attribute. */
  set?: Record<string, unknown>;
  /** Adds to a number, or to a set. */
  add?: Record<string, number | Set<string>>;
}

/** Changes some attributes, creating the item unless the guard forbids it. */
export function update(key: Key, { set = {}, add = {} }: Changes, guard: Guard = {}): Write {
  const p = new Placeholders();
  const assignments = Object.entries(set);
  const sections = {
    SET: assignments.flatMap(([name, to]) => (to === undefined ? [] : `${p.name(name)} = ${p.value(to)}`)),
    REMOVE: assignments.flatMap(([name, to]) => (to === undefined ? p.name(name) : [])),
    ADD: Object.entries(add).map(([name, amount]) => `${p.name(name)} ${p.value(amount)}`),
  };
  const expression = Object.entries(sections)
    .filter(([, clauses]) => clauses.length > 0)
    .map(([verb, clauses]) => `${verb} ${clauses.join(', ')}`)
    .join(' ');
  return {
    action: { Update: { Key: key, UpdateExpression: expression, ...conditionParams(guard, p) } },
    orElse: guard.orElse,
  };
}
