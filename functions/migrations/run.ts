import { ScanCommand } from '@aws-sdk/lib-dynamodb';
import pMap from 'p-map';
import { setting } from '../platform/runtime';
import { all, type Key, SKIP, transact, unchanged, update } from '../platform/table';
import { documentClient } from '../platform/table/client';
import { FORMAT_KEY, FORMAT_VERSION, readFormat, type StoredFormat } from '../platform/table/format';
import { tagKinds } from './002-tag-kinds';
import { questionLibrary } from './003-question-library';
import { contactOwners } from './004-contact-owners';
import { rosters } from './005-rosters';
import type { Migration, StoredItem } from './migration';

/** In the order of their formats. */
export const MIGRATIONS: Migration[] = [tagKinds, questionLibrary, contactOwners, rosters];

const PAGE_SIZE = 200;

export const pendingMigrations = ({ migrated = 1 }: StoredFormat) =>
  MIGRATIONS.filter(({ format }) => format > migrated);

async function scanPage(cursor: string | undefined) {
  const { Items = [], LastEvaluatedKey } = await documentClient().send(
    new ScanCommand({
      TableName: setting('TABLE_NAME'),
      ConsistentRead: true,
      Limit: PAGE_SIZE,
      ExclusiveStartKey: cursor ? (JSON.parse(cursor) as Key) : undefined,
    }),
  );
  return { items: Items as StoredItem[], next: LastEvaluatedKey && JSON.stringify(LastEvaluatedKey) };
}

/** Two runners may race. They then repeat a page, which is harmless, and only one advances the cursor. */
const saveProgress = ({ migrated, cursor }: StoredFormat, set: Partial<StoredFormat>) =>
  transact([
    update(
      FORMAT_KEY,
      { set },
      { if: all(unchanged('migrated', migrated), unchanged('cursor', cursor)), orElse: SKIP },
    ),
  ]);

async function migratePage(
  stored: StoredFormat,
  { format, locksOutOlderReleases, plan, concurrency }: Migration,
) {
  if (locksOutOlderReleases && stored.version < format) await saveProgress(stored, { version: format });
  const { items, next } = await scanPage(stored.cursor);
  await pMap(items, async (item) => (await plan(item))?.(), { concurrency });
  await saveProgress(
    stored,
    next
      ? { cursor: next }
      : { cursor: undefined, migrated: format, ...(format === FORMAT_VERSION && { migrateAt: undefined }) },
  );
}

/** Resumes from the saved cursor and runs while `hasTime` returns true. */
export async function runMigrations(hasTime = () => true) {
  for (;;) {
    const stored = await readFormat();
    const [migration] = stored ? pendingMigrations(stored) : [];
    if (!stored || !migration || !hasTime()) return;
    await migratePage(stored, migration);
  }
}

/** How many stored items a migration would convert now, each of which may become several. It writes nothing. */
export async function countChanges({ plan, concurrency }: Migration) {
  let count = 0;
  let cursor: string | undefined;
  do {
    const { items, next } = await scanPage(cursor);
    count += (await pMap(items, async (item) => plan(item), { concurrency })).filter(Boolean).length;
    cursor = next;
  } while (cursor);
  return count;
}
