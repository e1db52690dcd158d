import { retryIfChanged } from '../../platform/revisions';
import {
  CONSISTENT,
  getItem,
  getItems,
  type Key,
  type OrElse,
  put,
  queryAll,
  queryPage,
  RETRY,
  sortable,
  unchanged,
} from '../../platform/table';
import type { LibraryRecord, LibraryRow, QuestionVersion } from './model';

const HISTORY_LENGTH = 30;

/** A place in the change log. A restore reuses sequence numbers, so the token names the history too. */
export interface LogPosition {
  sequence: number;
  token: string;
}

export interface LibraryState extends LogPosition {
  total: number;
  /** How many rows the log has gained since a snapshot was last asked for. */
  rowsSinceSnapshot: number;
}

export interface LogEntry extends LogPosition {
  previousToken: string;
  /** `words` is present when the question's content has changed. */
  rows: (LibraryRow & { deleted?: true })[];
}

export interface SnapshotPointer extends LogPosition {
  /** Its files are kept for a function that read the pointer just before it moved. */
  previousToken?: string;
}

export const LOG_START: LogPosition = { sequence: 0, token: '' };

const STATE = { pk: 'LIBRARY', sk: 'STATE' };
const SNAPSHOT = { pk: 'LIBRARY', sk: 'SNAPSHOT' };
const LOG = 'LIBRARY_LOG';

const recordKey = (id: string) => ({ pk: `QUESTION#${id}`, sk: 'QUESTION' });
const versionKey = ({ id, version }: Pick<QuestionVersion, 'id' | 'version'>) => ({
  pk: `QUESTION#${id}`,
  sk: `VERSION#${sortable(version)}`,
});

function withoutKeys<Item>({ pk: _pk, sk: _sk, type: _type, ...item }: Item & Key & { type: string }) {
  return item as Item;
}

export async function findRecords(ids: string[]) {
  const items = await getItems<LibraryRecord & Key & { type: string }>(ids.map(recordKey), CONSISTENT);
  return items.map((item) => item && withoutKeys<LibraryRecord>(item));
}

export const putRecord = (record: LibraryRecord) =>
  put(
    { ...record, ...recordKey(record.id), type: 'question' },
    retryIfChanged('revision', record.revision - 1),
  );

export async function getVersions(wanted: Pick<QuestionVersion, 'id' | 'version'>[]) {
  const versions = await getItems<QuestionVersion>(wanted.map(versionKey), CONSISTENT);
  return versions.map((version, at) => {
    if (!version) throw new Error(`The question ${wanted[at]?.id} lacks version ${wanted[at]?.version}.`);
    return version;
  });
}

export async function listVersions(id: string) {
  const query = { pk: recordKey(id).pk, prefix: 'VERSION#', descending: true, limit: HISTORY_LENGTH };
  return (await queryPage<QuestionVersion>({ ...query, ...CONSISTENT })).items;
}

export const putVersion = (version: QuestionVersion) =>
  put({ ...version, ...versionKey(version), type: 'questionVersion' });

export const findState = async (): Promise<LibraryState> =>
  (await getItem<LibraryState>(STATE, CONSISTENT)) ?? { ...LOG_START, total: 0, rowsSinceSnapshot: 0 };

export const appendToLog = (entry: LogEntry, state: LibraryState, orElse: OrElse) => [
  put({ ...entry, pk: LOG, sk: sortable(entry.sequence), type: 'libraryChange' }),
  put(
    { ...state, ...STATE, type: 'libraryState' },
    { if: unchanged('token', entry.previousToken || undefined), orElse },
  ),
];

export const readLog = (after: LogPosition, upTo: LogPosition) =>
  queryAll<LogEntry>({
    pk: LOG,
    from: sortable(after.sequence + 1),
    upTo: sortable(upTo.sequence),
    ...CONSISTENT,
  });

export const findSnapshotPointer = () => getItem<SnapshotPointer>(SNAPSHOT, CONSISTENT);

export const moveSnapshotPointer = (pointer: SnapshotPointer) =>
  put(
    { ...pointer, ...SNAPSHOT, type: 'librarySnapshot' },
    { if: unchanged('token', pointer.previousToken), orElse: RETRY },
  );
