import type { LibraryImportRequest } from '#shared/assessment/library/api';
import type { ImportProgress, ImportRequest } from '#shared/content/authoring/files-api';
import { toEpochSeconds } from '#shared/time';
import { equals, getItem, put, RETRY, SKIP, unchanged, update, type Write } from '../../../platform/table';
import { batchPrefix, UPLOAD_TTL } from '../../media';

/** The latest import of a batch of uploads. */
export interface ImportRun<Request> {
  batch: string;
  runId: string;
  actor: string;
  request: Request;
  startedAt: number;
  progress?: ImportProgress;
  ended?: boolean;
  /** The import task exhausted its retries and left no report. */
  gaveUp?: boolean;
}

/** The report is an S3 object, because a large course's problems would not fit in a table item. */
export const reportKey = ({ batch, runId }: ImportRun<unknown>) =>
  `${batchPrefix(batch)}report-${runId}.json`;

export interface RunStore<Request> {
  find: (batch: string) => Promise<ImportRun<Request> | undefined>;
  put: (run: ImportRun<Request>, replaces?: ImportRun<Request>) => Write;
  update: (run: ImportRun<Request>, set: Partial<ImportRun<Request>>) => Write;
}

function runStore<Request>(sk: string): RunStore<Request> {
  const keyOf = (batch: string) => ({ pk: `UPLOADS#${batch}`, sk });
  return {
    find: (batch) => getItem(keyOf(batch), { consistent: true }),
    put: (run, replaces) =>
      put(
        { ...run, ...keyOf(run.batch), type: 'import', ttl: toEpochSeconds(run.startedAt + UPLOAD_TTL) },
        { if: unchanged('runId', replaces?.runId), orElse: RETRY },
      ),
    update: ({ batch, runId }, set) =>
      update(keyOf(batch), { set }, { if: equals('runId', runId), orElse: SKIP }),
  };
}

export const courseRuns = runStore<ImportRequest>('IMPORT');

export const libraryRuns = runStore<LibraryImportRequest>('LIBRARY_IMPORT');
