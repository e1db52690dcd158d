import { hasSetting, perFunction } from '../runtime';
import { CONSISTENT, getItem } from './read';

/** The format that this release writes, which is the number of its last migration. */
export const FORMAT_VERSION = 5;

export const FORMAT_KEY = { pk: 'TABLE', sk: 'FORMAT' };

export interface StoredFormat {
  /** A release that writes an older format than this would misread the table. */
  version: number;
  /** The last migration that has finished. Format 1 does not store it. */
  migrated?: number;
  /** When the remaining migrations may run. A finished deploy sets it. */
  migrateAt?: number;
  /** The last key that the running migration has handled, as JSON. */
  cursor?: string;
}

/** Refuses a table that a later release has migrated. A new table has no format yet. */
export async function readFormat() {
  const stored = await getItem<StoredFormat>(FORMAT_KEY, CONSISTENT);
  if (stored && stored.version > FORMAT_VERSION) {
    throw new Error(
      `This data is in format ${stored.version}, and this release reads format ${FORMAT_VERSION}. Upgrade the academy.`,
    );
  }
  return stored;
}

const formatCheck = perFunction(() => ({ isDone: false }));

/** One read per instance, before its first request or write, so that too old a release does no harm. */
export async function checkFormat() {
  if (formatCheck().isDone || !hasSetting('TABLE_NAME')) return;
  await readFormat();
  formatCheck().isDone = true;
}
