import { DAY, toEpochSeconds } from '#shared/time';
import type { Stream } from '../catalog';
import { asRead } from '../platform/revisions';
import { now } from '../platform/runtime';
import {
  all,
  equals,
  getItem,
  getItems,
  missing,
  put,
  queryAll,
  RETRY,
  SKIP,
  unchanged,
  update,
} from '../platform/table';
import type { Ledger } from './numbering';

const RESERVED = 'RESERVED';
const TRANSCODE_KEPT = 30 * DAY;

const ledgerKey = (courseId: string) => ({ pk: `COURSE#${courseId}`, sk: 'LEDGER' });
const transcodeKey = (prefix: string) => ({ pk: `TRANSCODE#${prefix}`, sk: 'TRANSCODE' });

export interface NamedId {
  id: string;
  name: string;
}

/** Files are stored under ids before anything is published, so an id is claimed first, where no student looks. */
const reserve = (kind: 'STREAM' | 'COURSE', entry: NamedId) =>
  put(
    { ...entry, pk: RESERVED, sk: `${kind}#${entry.id}`, type: 'reservation' },
    { if: missing(), orElse: RETRY },
  );

export const reserveStream = (stream: Stream) => reserve('STREAM', stream);

export const reserveCourse = (course: NamedId) => reserve('COURSE', course);

/** The number stays taken, and no import finds it by its name. */
export const retireCourse = (id: string) =>
  put({ id, name: '', pk: RESERVED, sk: `COURSE#${id}`, type: 'reservation' });

export const listReservedStreams = () =>
  queryAll<Stream>({ pk: RESERVED, prefix: 'STREAM#', consistent: true });

export const listReservedCourses = (streamId = '') =>
  queryAll<NamedId>({ pk: RESERVED, prefix: `COURSE#${streamId}`, consistent: true });

export const findLedger = (courseId: string) =>
  getItem<Ledger & { revision: number }>(ledgerKey(courseId), { consistent: true });

export const putLedger = (courseId: string, ledger: Ledger, revisionRead?: number) =>
  put(
    { ...ledger, ...ledgerKey(courseId), type: 'ledger', revision: (revisionRead ?? 0) + 1 },
    asRead('revision', revisionRead),
  );

export interface TranscodeState {
  status: 'running' | 'done' | 'failed';
  percent?: number;
  error?: string;
}

/** The latest job that fills one media prefix. */
export interface Transcode extends TranscodeState {
  jobId: string;
  durationSeconds: number;
}

export const findTranscode = (prefix: string) =>
  getItem<Transcode>(transcodeKey(prefix), { consistent: true });

export const findTranscodes = (prefixes: string[]) => getItems<Transcode>(prefixes.map(transcodeKey));

/** Of two imports that start the same video, the first one's job counts. */
export const putTranscode = (prefix: string, transcode: Transcode, replaces?: Transcode) =>
  put(
    { ...transcode, ...transcodeKey(prefix), type: 'transcode', ttl: toEpochSeconds(now() + TRANSCODE_KEPT) },
    { if: unchanged('jobId', replaces?.jobId), orElse: SKIP },
  );

/** Events repeat and come out of order, so nothing changes a job that has ended or has been replaced. */
export const updateTranscode = (prefix: string, jobId: string, state: TranscodeState) =>
  update(
    transcodeKey(prefix),
    { set: { ...state } },
    { if: all(equals('jobId', jobId), equals('status', 'running')), orElse: SKIP },
  );
