import { posix } from 'node:path';
import { text } from 'node:stream/consumers';
import pMap from 'p-map';
import type { VideoUsage } from '#shared/admin/dashboard/overview-api';
import type { CloudFrontPlan } from '#shared/cloudfront-plans';
import { sum, sumOf } from '#shared/sum';
import { DAY } from '#shared/time';
import { type Course, lecturesOf } from '../../content/catalog';
import { listViewings } from '../../learning/items';
import { openFile } from '../../platform/files';
import { setting } from '../../platform/runtime';

/** Beyond these numbers a sample stands for the rest, so the daily count costs the same at any size. */
const STUDENTS_SAMPLED = 500;
const VIDEOS_SAMPLED = 20;

/** The best rendition that a phone plays. */
const WATCHED_HEIGHT = 720;

/** For a video whose playlists do not say. */
const ASSUMED = { watchedBitrate: 1.5e6, storedBitrate: 1.5e6, segmentSeconds: 6 };

/** An active student's pages and API calls in a month, from the cost benchmark. */
const OTHER_REQUESTS_PER_STUDENT = 1200;

const BITS_PER_GB = 8e9;

const sample = <Item>(items: Item[], most: number) =>
  items.filter((_, at) => at % Math.ceil(items.length / most) === 0);

async function readPlaylist(key: string) {
  const file = await openFile(key);
  return file ? text(file) : '';
}

async function readEncoding(masterKey: string) {
  const master = await readPlaylist(masterKey);
  const variants = Array.from(
    master.matchAll(/^#EXT-X-STREAM-INF:(.*)\s+(\S+)/gm),
    ([, about = '', uri = '']) => {
      const [, width = 0, height = 0] = /RESOLUTION=(\d+)x(\d+)/.exec(about) ?? [];
      const bitrate = /AVERAGE-BANDWIDTH=(\d+)/.exec(about) ?? /BANDWIDTH=(\d+)/.exec(about);
      return { uri, lines: Math.min(Number(width), Number(height)), bitrate: Number(bitrate?.[1] ?? 0) };
    },
  ).toSorted((a, b) => a.bitrate - b.bitrate);
  const watched = variants.findLast(({ lines }) => lines <= WATCHED_HEIGHT) ?? variants[0];
  if (!watched) return ASSUMED;
  const rendition = await readPlaylist(posix.join(posix.dirname(masterKey), watched.uri));
  return {
    watchedBitrate: watched.bitrate,
    storedBitrate: sumOf(variants, ({ bitrate }) => bitrate),
    segmentSeconds: Number(/#EXT-X-TARGETDURATION:(\d+)/.exec(rendition)?.[1]) || ASSUMED.segmentSeconds,
  };
}

/**
 * Estimates the last 30 days of the academy's own video from the positions that players already save: a lecture
 * opened in that time counts once, up to where the student stands. Undefined if there is no such video.
 */
export async function estimateVideoUsage(
  courses: Course[],
  activeIds: string[],
  now: number,
): Promise<VideoUsage | undefined> {
  const videos = courses
    .flatMap(lecturesOf)
    .flatMap(({ id, source, paid, durationSeconds = 0 }) =>
      source.kind === 'file' && source.key.endsWith('.m3u8')
        ? { id, key: source.key, paid, durationSeconds }
        : [],
    );
  if (videos.length === 0) return undefined;

  const durations = new Map(videos.map(({ id, durationSeconds }) => [id, durationSeconds]));
  const secondsWatchedBy = async (userId: string) =>
    sumOf(await listViewings(userId), ({ id, openedAt, positionSeconds }) => {
      const duration = durations.get(id) ?? 0;
      if (now - openedAt >= 30 * DAY) return 0;
      // The player saves position 0 when a lecture ends, and nothing for one that never played.
      return positionSeconds === 0 ? duration : Math.min(positionSeconds ?? 0, duration);
    });
  const [watched, encodings] = await Promise.all([
    pMap(sample(activeIds, STUDENTS_SAMPLED), secondsWatchedBy, { concurrency: 10 }),
    pMap(sample(videos, VIDEOS_SAMPLED), ({ key }) => readEncoding(key), { concurrency: 5 }),
  ]);
  const mean = (field: keyof typeof ASSUMED) => sumOf(encodings, (each) => each[field]) / encodings.length;
  const seconds = (sum(watched) * activeIds.length) / Math.max(1, watched.length);
  // A paid video is stored twice: plain, and encrypted.
  const storedSeconds = sumOf(videos, ({ paid, durationSeconds }) => (paid ? 2 : 1) * durationSeconds);
  return {
    plan: setting('CLOUDFRONT_PLAN') as CloudFrontPlan,
    minutes: Math.round(seconds / 60),
    sentGb: (seconds * mean('watchedBitrate')) / BITS_PER_GB,
    storedGb: (storedSeconds * mean('storedBitrate')) / BITS_PER_GB,
    requests: Math.round(seconds / mean('segmentSeconds')) + activeIds.length * OTHER_REQUESTS_PER_STUDENT,
  };
}
