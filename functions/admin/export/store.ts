import { DAY } from '#shared/time';
import { retryIfChanged } from '../../platform/revisions';
import { CONSISTENT, getItem, put } from '../../platform/table';

/** Shorter than the bucket's one-week lifecycle rule on `uploads/`. */
const RETENTION = 6 * DAY;

/** Where an export has got to. */
export interface Place {
  /** The names of the parts that are left. */
  parts: string[];
  /** Within the first of them, if it is a table that has been begun. */
  table?: { cursor: string; files: number };
}

export interface AcademyExport {
  id: string;
  state: 'running' | 'done' | 'failed';
  startedAt: number;
  /** How many ZIP files are written. */
  archives: number;
  place?: Place;
  revision: number;
}

const KEY = { pk: 'ACADEMY_EXPORT', sk: 'LATEST' };

export const folderOf = ({ id }: AcademyExport) => `uploads/academy/${id}/`;

export const isUnexpired = ({ startedAt }: AcademyExport, now: number) => now < startedAt + RETENTION;

export const findAcademyExport = () => getItem<AcademyExport>(KEY, CONSISTENT);

/** `job.revision` is the one that was read, or 0. */
export const saveAcademyExport = (job: AcademyExport) =>
  put(
    { ...job, ...KEY, type: 'academyExport', revision: job.revision + 1 },
    retryIfChanged('revision', job.revision),
  );
