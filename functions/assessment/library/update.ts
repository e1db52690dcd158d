import { chunk } from '#shared/chunk';
import { retryOnStaleRead, type Write } from '../../platform/table';
import { enqueue } from '../../platform/tasks/store';
import { type Change, CHANGES_PER_COMMIT, commitChanges } from './commit';
import type { LibraryRecord } from './model';
import { findRecords } from './store';

interface UpdateOptions<Entry> {
  actor: string | undefined;
  /** Plans one entry's change from its question as it is now. */
  plan: (entry: Entry, record: LibraryRecord | undefined) => Change[] | Promise<Change[]>;
  /** Further writes for the transaction of each batch that changes anything. */
  extraWrites?: (changes: Change[]) => Write[];
  onProgress?: (done: number) => void;
}

export async function planChanges<Entry extends { id: string }>(
  entries: Entry[],
  plan: UpdateOptions<Entry>['plan'],
) {
  const records = await findRecords(entries.map(({ id }) => id));
  return (await Promise.all(entries.map(async (entry, at) => plan(entry, records[at])))).flat();
}

/** Changes any number of questions, a transaction at a time. Their ids must differ. Returns the changes made. */
export async function updateLibrary<Entry extends { id: string }>(
  entries: Entry[],
  options: UpdateOptions<Entry>,
) {
  const { actor, plan, extraWrites, onProgress } = options;
  const made: Change[] = [];
  for (const [at, batch] of chunk(entries, CHANGES_PER_COMMIT).entries()) {
    await retryOnStaleRead(async () => {
      const changes = await planChanges(batch, plan);
      if (changes.length > 0) await commitChanges(changes, actor, extraWrites?.(changes));
      made.push(...changes);
    });
    onProgress?.(at * CHANGES_PER_COMMIT + batch.length);
  }
  return made;
}

/** The new versions among these changes that some assessment, other than `exceptBankId`, has yet to get. */
export const correctionsIn = (changes: Change[], exceptBankId?: string) =>
  changes.flatMap(({ before, after, content }) =>
    before && content && after.uses.some((bankId) => bankId !== exceptBankId)
      ? { id: after.id, version: before.version }
      : [],
  );

/** Commit with the changes, so that their corrections reach the draft of every assessment that lists them. */
export function enqueueCorrections(changes: Change[], exceptBankId?: string) {
  const corrections = correctionsIn(changes, exceptBankId);
  return corrections.length > 0 ? [enqueue('applyCorrections', { corrections, exceptBankId })] : [];
}
