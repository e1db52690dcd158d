import type { ImportProgress, ImportRequest } from '#shared/content/authoring/files-api';
import { toEpochSeconds } from '#shared/time';
import { equals, getItem, put, RETRY, SKIP, unchanged, update } from '../../../platform/table';
import { batchPrefix, UPLOAD_TTL } from '../../media';

/** The latest import of a batch of uploads. */
export interface ImportRun {
  batch: string;
  runId: string;
  actor: string;
  request: ImportRequest;
  startedAt: number;
  progress?: ImportProgress;
  ended?: boolean;
  /** The import task exhausted its retries and left no report. */
  gaveUp?: boolean;
}

const keyOf = (batch: string) => ({ pk: `UPLOADS#${batch}`, sk: 'IMPORT' });

/** The report is an S3 object, because a large course's problems would not fit in a table item. */
export const reportKey = ({ batch, runId }: ImportRun) => `${batchPrefix(batch)}report-${runId}.json`;

export const findRun = (batch: string) => getItem<ImportRun>(keyOf(batch), { consistent: true });

export const putRun = (run: ImportRun, replaces?: ImportRun) =>
  put(
    { ...run, ...keyOf(run.batch), type: 'import', ttl: toEpochSeconds(run.startedAt + UPLOAD_TTL) },
    { if: unchanged('runId', replaces?.runId), orElse: RETRY },
  );

export const updateRun = ({ batch, runId }: ImportRun, set: Partial<ImportRun>) =>
  update(keyOf(batch), { set }, { if: equals('runId', runId), orElse: SKIP });
