import { createRequire } from 'node:module';
import { Readable } from 'node:stream';
import { createMutex } from '../mutex';
import { ServiceError } from '../services';
import { checkItem, checkNamedKeys } from './limits';
import { cacheTrees, type Parser } from './parser-cache';

/** An item in DynamoDB's wire format. */
export type WireItem = Record<string, { S?: string; N?: string }>;

export interface Change {
  before?: WireItem;
  after?: WireItem;
}

type Callback<Value> = (error?: unknown, value?: Value) => void;

interface SubDb {
  get: (key: string, done: Callback<WireItem>) => void;
}

type Table = object;

interface Store {
  db: SubDb & {
    open: () => Promise<void>;
    close: () => Promise<void>;
    batch: (writes: object[]) => Promise<void>;
    values: (range: object) => { nextv: (size: number) => Promise<WireItem[]>; close: () => Promise<void> };
    createValueStream: (range: object) => Readable;
    getSync: (key: string) => WireItem | undefined;
  };
  getTable: (name: string, ...rest: [Callback<Table>] | [checkStatus: false, Callback<Table>]) => void;
  getItemDb: (table: string) => SubDb;
  getIndexDb: (kind: string, table: string, index: string) => SubDb;
}

interface Action {
  types: object;
  custom: unknown;
  run: (store: Store, input: object, done: Callback<object>) => void;
}

interface Refusal {
  body?: { __type: string; message?: string; Message?: string };
}

// Only this folder uses dynalite's internals, which is why its version is pinned.
const require = createRequire(import.meta.url);
const dynaliteDb = require('dynalite/db') as { create: (options: object) => Store };
const validations = require('dynalite/validations') as {
  checkTypes: (input: object, types: object) => object;
  checkValidations: (input: object, types: object, custom: unknown, store: Store) => void;
};

for (const name of ['conditionParser', 'updateParser']) cacheTrees(require(`dynalite/db/${name}`) as Parser);

function asServiceError(error: unknown) {
  const { body } = error as Refusal;
  return body ? new ServiceError(body.__type.replace(/.*#/, ''), body.message ?? body.Message ?? '') : error;
}

const actions = new Map<string, Action>();

function loadAction(name: string) {
  const file = name.replace(/^./, (initial) => initial.toLowerCase());
  const action = {
    ...(require(`dynalite/validations/${file}`) as Omit<Action, 'run'>),
    run: require(`dynalite/actions/${file}`) as Action['run'],
  };
  actions.set(name, action);
  return action;
}

async function perform(store: Store, action: string, input: object) {
  const { types, custom, run } = actions.get(action) ?? loadAction(action);
  checkNamedKeys(input);
  try {
    const checked = validations.checkTypes(input, types);
    validations.checkValidations(checked, types, custom, store);
    return await new Promise<object>((resolve, reject) => {
      run(store, checked, (error, reply = {}) => (error ? reject(error) : resolve(reply)));
    });
  } catch (error) {
    throw asServiceError(error);
  }
}

/** A view of the store that buffers writes, to items and indexes alike, until they are committed. */
function bufferWrites(store: Store) {
  const writes: object[] = [];
  const changes: Change[] = [];

  function holdingBack(db: SubDb, prefix: string, onWrite?: (change: Change) => void) {
    let before: WireItem | undefined;
    const hold = (write: object, after: WireItem | undefined, done: Callback<void>) => {
      writes.push(write);
      onWrite?.({ before, after });
      done();
    };
    return {
      ...db,
      get: (key: string, done: Callback<WireItem>) =>
        db.get(key, (error, item) => done(error, (before = item))),
      put: (key: string, value: WireItem, done: Callback<void>) =>
        hold({ type: 'put', key: prefix + key, value }, value, done),
      del: (key: string, done: Callback<void>) => hold({ type: 'del', key: prefix + key }, undefined, done),
    };
  }

  const staged: Store = {
    ...store,
    getItemDb: (table) =>
      holdingBack(store.getItemDb(table), `item-${table}~`, (change) => changes.push(change)),
    getIndexDb: (kind, table, index) =>
      holdingBack(store.getIndexDb(kind, table, index), `index-${kind.toLowerCase()}~${table}~${index}~`),
  };
  return { staged, writes, changes };
}

const READ_AHEAD = 1000;

/** Takes a short range in one trip to LevelDB's threads. */
async function* valuesIn({ db }: Store, range: object) {
  const iterator = db.values(range);
  try {
    for (let some; (some = await iterator.nextv(READ_AHEAD)).length > 0;) yield* some;
  } finally {
    void iterator.close();
  }
}

function replaceReads(store: Store) {
  const { db } = store;
  // dynalite's own stream never closes its iterator, so every query would hold memory until the academy stops.
  db.createValueStream = (range) => Readable.from(valuesIn(store, range));
  // A call reads several keys, and handing each to LevelDB's threads costs far more than reading it.
  db.get = (key, done) =>
    void Promise.resolve()
      .then(() => db.getSync(key))
      .then((item) => done(undefined, item), done);
}

/** Every call starts by reading its table's description, which changes only when the table is deleted. */
function cacheTables(store: Store) {
  const { getTable } = store;
  const active = new Map<string, Table>();
  store.getTable = (name, ...rest) => {
    // Only the calls about a table itself pass a second argument.
    if (rest.length === 2) {
      active.delete(name);
      return getTable(name, ...rest);
    }
    const [[done], known] = [rest, active.get(name)];
    if (known) return queueMicrotask(() => done(undefined, known));
    getTable(name, (error, table) => {
      if (table) active.set(name, table);
      done(error, table);
    });
  };
}

export type Perform = (action: string, input: object) => Promise<object>;

/**
 * dynalite's parser, validation and actions over LevelDB. Its server is left out: that writes an item and
 * its index entries one by one, where `atomically` commits everything in one batch that no crash can split.
 */
export async function openEngine(path: string, onChanges: (changes: Change[]) => void) {
  const store = dynaliteDb.create({ path, createTableMs: 0, deleteTableMs: 0 });
  await store.db.open();
  replaceReads(store);
  cacheTables(store);
  const withLock = createMutex();

  /** One writer at a time. Nothing is stored if `work` throws. */
  function atomically<Result>(work: (perform: Perform) => Promise<Result>) {
    return withLock(async () => {
      const { staged, writes, changes } = bufferWrites(store);
      const result = await work((action, input) => perform(staged, action, input));
      for (const change of changes) checkItem(change.after);
      await store.db.batch(writes);
      onChanges(changes);
      return result;
    });
  }

  return {
    perform: ((action, input) => perform(store, action, input)) satisfies Perform,
    rehearse: ((action, input) => perform(bufferWrites(store).staged, action, input)) satisfies Perform,
    atomically,
    close: () => withLock(() => store.db.close()),
  };
}

export type Engine = Awaited<ReturnType<typeof openEngine>>;
