import { join } from 'node:path';
import { Level } from 'level';
import { OperatorError } from '../operator-error';
import { explainOpenError } from './data-folder';

/** One emulator's key-value store. A completed write survives the process being killed. */
export interface KeyValueStore<Value> {
  get: (key: string) => Promise<Value | undefined>;
  put: (key: string, value: Value) => Promise<void>;
  del: (key: string) => Promise<void>;
  iterator: (range: { gt: string; lt: string }) => { all: () => Promise<[string, Value][]> };
  values: (options?: { reverse?: boolean; limit?: number }) => { all: () => Promise<Value[]> };
}

/**
 * The emulators' persistent state. Opening it also locks the data folder: LevelDB's lock belongs to the
 * process, so it is never left stale.
 */
export async function openState(dataFolder: string) {
  const db = new Level(join(dataFolder, 'state'));
  await db.open().catch((error: Error) => {
    const cause = error.cause as NodeJS.ErrnoException | undefined;
    if (cause?.code !== 'LEVEL_LOCKED') throw explainOpenError(dataFolder, error);
    throw new OperatorError(
      `The data folder ${dataFolder} is in use by another academy. Stop that one, or choose another with --data.`,
    );
  });
  const store = <Value>(name: string): KeyValueStore<Value> =>
    db.sublevel<string, Value>(name, { valueEncoding: 'json' });

  /** A value, such as a key pair, that is created on first use and then persisted. */
  async function once<Value>(name: string, make: () => Value | Promise<Value>) {
    const kept = store<Value>('once');
    const value = (await kept.get(name)) ?? (await make());
    await kept.put(name, value);
    return value;
  }

  return { store, once, close: () => db.close() };
}

export type EmulatorState = Awaited<ReturnType<typeof openState>>;
