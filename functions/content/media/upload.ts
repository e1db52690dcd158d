import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import pMap from 'p-map';
import { versionedPosterKey, POSTER_SIZES } from '#shared/content/media/keys';
import { extensionOf } from '#shared/content/media/uploads';
import { hasFile, putFile, readFile } from '../../platform/files';
import type { Figure, StoredMedia, OnProgress, Poster } from './model';
import { renderFigure, renderPoster } from './pictures';
import type { CourseSource } from './source';
import { FRAME_NAMES } from './transcode/job';

const FILES_AT_ONCE = 8;

const CONTENT_TYPES = new Map([
  ['aac', 'audio/aac'],
  ['m3u8', 'application/vnd.apple.mpegurl'],
  ['m4s', 'video/iso.segment'],
  ['mp4', 'video/mp4'],
  ['pdf', 'application/pdf'],
  ['ts', 'video/mp2t'],
  ['vtt', 'text/vtt; charset=utf-8'],
]);

/** For content-addressed keys. */
export const CACHE_FOREVER = 'max-age=31536000, immutable';

/** For a file that may change under its key: a poster's public copy, which inherits it, or a protected playlist. */
export const CACHE_ONE_HOUR = 'public, max-age=3600';

export async function runWithProgress(
  step: string,
  jobs: (() => Promise<unknown>)[],
  onProgress?: OnProgress,
) {
  let done = 0;
  async function run(job: () => Promise<unknown>) {
    await job();
    onProgress?.({ step, done: ++done, total: jobs.length });
  }
  await pMap(jobs, run, { concurrency: FILES_AT_ONCE });
}

export const putMediaFile = (
  key: string,
  body: Readable | Uint8Array | string,
  cacheControl = CACHE_FOREVER,
) =>
  putFile(key, body, {
    contentType: CONTENT_TYPES.get(extensionOf(key)) ?? 'application/octet-stream',
    cacheControl,
  });

export function uploadMedia(source: CourseSource, media: StoredMedia[], onProgress?: OnProgress) {
  const jobs = media.flatMap(({ prefix, bundle }) =>
    bundle.files.map(
      (file) => () => putMediaFile(prefix + file.name, 'text' in file ? file.text : source.open(file.path)),
    ),
  );
  return runWithProgress('Uploading files', jobs, onProgress);
}

export async function capturedFrame(prefix: string) {
  for (const name of FRAME_NAMES.toReversed())
    if (await hasFile(prefix + name)) return readFile(prefix + name);
  throw new Error(`No frame was captured under ${prefix}.`);
}

export async function storePoster(id: string, version: string, bytes: Uint8Array, from: 'picture' | 'frame') {
  for (const size of POSTER_SIZES) {
    const poster = await renderPoster(bytes, size, from);
    await putFile(versionedPosterKey(id, version, size), poster, {
      contentType: 'image/jpeg',
      cacheControl: CACHE_ONE_HOUR,
    });
  }
}

/**
 * The key is content-addressed, so a figure stored by a preview or an earlier import is not rendered again.
 */
export async function storeFigure(source: CourseSource, { path, key, bytes }: Figure) {
  if (await hasFile(key)) return;
  const drawn = await renderFigure(bytes ?? (await buffer(source.open(path))));
  await putFile(key, drawn, { contentType: 'image/webp', cacheControl: CACHE_FOREVER });
}

export const storeFigures = (source: CourseSource, figures: Figure[]) =>
  pMap(figures, (figure) => storeFigure(source, figure), { concurrency: FILES_AT_ONCE });

export const uploadPoster = async (source: CourseSource, { id, version, from }: Poster) =>
  'picture' in from
    ? storePoster(id, version, await buffer(source.open(from.picture.path)), 'picture')
    : storePoster(id, version, await capturedFrame(from.videoPrefix), 'frame');
