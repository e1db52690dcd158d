import { perFunction } from '../../platform/runtime';
import type { AssessmentQuestion } from '../questions';
import { type LibraryRow, pickDetails } from './model';
import {
  findSnapshotPointer,
  findState,
  getVersions,
  LOG_START,
  type LogEntry,
  type LogPosition,
  readLog,
} from './store';

/** The whole library without its content. It is shared between requests, so never change it. */
export interface Library extends LogPosition {
  /** By id, oldest first. */
  rows: ReadonlyMap<string, LibraryRow>;
}

interface Replica extends LogPosition {
  rows: Map<string, LibraryRow>;
}

const emptyReplica = (): Replica => ({ ...LOG_START, rows: new Map() });

async function fromSnapshot(withWords: boolean): Promise<Replica> {
  const pointer = await findSnapshotPointer();
  if (!pointer) return emptyReplica();
  const { sequence, token } = pointer;
  const { readSnapshot } = await import('./snapshot');
  const [rows, words] = await Promise.all([
    readSnapshot(token, 'rows'),
    withWords ? readSnapshot(token, 'words') : [],
  ]);
  // The log is never trimmed, so it can always be replayed from its start.
  if (!rows || !words) return emptyReplica();
  for (const [at, row] of rows.entries()) row.words = words[at];
  return { sequence, token, rows: new Map(rows.map((row) => [row.id, row])) };
}

function applyEntry(replica: Replica, { sequence, token, rows }: LogEntry, withWords: boolean) {
  for (const { deleted, ...row } of rows) {
    const words = withWords ? (row.words ?? replica.rows.get(row.id)?.words) : undefined;
    if (deleted) replica.rows.delete(row.id);
    else replica.rows.set(row.id, { ...row, words });
  }
  Object.assign(replica, { sequence, token });
}

/** Whether the replica could be brought to `state`. It cannot if the table has been restored meanwhile. */
async function catchUp(replica: Replica, state: LogPosition, withWords: boolean) {
  const entries = replica.sequence < state.sequence ? await readLog(replica, state) : [];
  for (const entry of entries)
    if (entry.previousToken === replica.token) applyEntry(replica, entry, withWords);
  return replica.token === state.token;
}

async function refresh(known: Replica | undefined, withWords: boolean) {
  if (known && (await catchUp(known, await findState(), withWords))) return known;
  const replica = await fromSnapshot(withWords);
  if (await catchUp(replica, await findState(), withWords)) return replica;
  const replayed = emptyReplica();
  await catchUp(replayed, await findState(), withWords);
  return replayed;
}

function replicaLoader(withWords: boolean) {
  const cache = perFunction((): { replica?: Replica; last?: Promise<unknown> } => ({}));
  return (): Promise<Library> => {
    const kept = cache();
    // One refresh at a time, because it changes the replica in place.
    const load = async () => (kept.replica = await refresh(kept.replica, withWords));
    return (kept.last = Promise.resolve(kept.last).then(load, load));
  };
}

/** The library as it is now. While the instance's copy is current, this costs one small read. */
export const loadLibrary = replicaLoader(false);

export const loadSearchableLibrary = replicaLoader(true);

/** The latest version of each question, with its labels and default marks. */
export async function getQuestions(rows: LibraryRow[]): Promise<AssessmentQuestion[]> {
  const versions = await getVersions(rows);
  return versions.map(({ id, content }, at) => ({ ...content, ...pickDetails(rows[at] ?? {}), id }));
}
