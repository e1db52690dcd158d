import { DAY, toEpochSeconds } from '#shared/time';
import { now } from '../../../platform/runtime';
import { all, equals, getItem, getItems, put, SKIP, unchanged, update } from '../../../platform/table';

const TRANSCODE_TTL = 30 * DAY;

const transcodeKey = (prefix: string) => ({ pk: `TRANSCODE#${prefix}`, sk: 'TRANSCODE' });

export interface TranscodeState {
  status: 'running' | 'done' | 'failed';
  percent?: number;
  error?: string;
}

/** The latest transcode job for one media prefix. */
export interface Transcode extends TranscodeState {
  jobId: string;
  durationSeconds: number;
}

export const findTranscode = (prefix: string) =>
  getItem<Transcode>(transcodeKey(prefix), { consistent: true });

export const findTranscodes = (prefixes: string[]) => getItems<Transcode>(prefixes.map(transcodeKey));

/** When two imports race to start the same video, the first job wins. */
export const putTranscode = (prefix: string, transcode: Transcode, replaces?: Transcode) =>
  put(
    { ...transcode, ...transcodeKey(prefix), type: 'transcode', ttl: toEpochSeconds(now() + TRANSCODE_TTL) },
    { if: unchanged('jobId', replaces?.jobId), orElse: SKIP },
  );

/** Events repeat and come out of order, so nothing changes a job that has ended or has been replaced. */
export const updateTranscode = (prefix: string, jobId: string, state: TranscodeState) =>
  update(
    transcodeKey(prefix),
    { set: { ...state } },
    { if: all(equals('jobId', jobId), equals('status', 'running')), orElse: SKIP },
  );
