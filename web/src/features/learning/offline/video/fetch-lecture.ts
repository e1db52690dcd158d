import type { Fragment } from 'hls.js/light';
import pMap from 'p-map';
import { protectedVideoOf } from '#shared/content/media/protection';
import { MB } from '#shared/sizes';
import { api } from '@/lib/api';
import { setServerTime } from '@/lib/config';
import { currentUserKey } from '@/lib/me';
import {
  type Download,
  findDownload,
  listFileNames,
  restartDownload,
  storeFile,
  updateDownload,
} from '@/lib/offline/download-store';
import { captionsName, isSameVideo, PLAYLIST_NAME } from '@/lib/offline/downloaded-media';
import { cacheResponse } from '@/lib/offline/response-cache';
import { freeBytes } from '../storage';
import { cachePlayer } from '../worker';
import { fetchMedia, listRenditions, listSegments, renditionFor, toDevicePlaylist } from './renditions';

const FILES_AT_ONCE = 3;

/** Left free for the student's notes, answers and the app's next release. */
const RESERVED_BYTES = 20 * MB;

type Fetcher = () => Promise<BufferSource>;

const fetchBytes = async (url: string, init?: RequestInit) => (await fetchMedia(url, init)).arrayBuffer();

/** Gives segments decrypted, so that the lecture's own key is never stored. */
function createSegmentReader(playlistUrl: string) {
  const video = protectedVideoOf(playlistUrl);
  const keys = new Map<string, Promise<CryptoKey>>();
  async function fetchKey(url: string) {
    const bytes = await (video ? api.learning.getVideoKey(video) : fetchBytes(url));
    return crypto.subtle.importKey('raw', bytes, 'AES-CBC', false, ['decrypt']);
  }

  return async ({ url, byteRange: [start, end], decryptdata }: Fragment) => {
    const fetchSegment = () =>
      fetchBytes(url, end ? { headers: { range: `bytes=${start}-${end - 1}` } } : {});
    if (!decryptdata?.uri || !decryptdata.iv) return fetchSegment();
    const asking = keys.get(decryptdata.uri) ?? fetchKey(decryptdata.uri);
    keys.set(decryptdata.uri, asking);
    const key = await asking;
    return crypto.subtle.decrypt({ name: 'AES-CBC', iv: decryptdata.iv }, key, await fetchSegment());
  };
}

/** Returns whether all are stored. After a failure or a pause, the files on their way are still kept. */
async function storeMissing(download: Download, files: [string, Fetcher][]) {
  const stored = await listFileNames(download);
  const failures: unknown[] = [];
  async function store([name, fetchFile]: [string, Fetcher]) {
    if (stored.has(name)) return true;
    const kept = failures.length > 0 ? undefined : await findDownload(download.id);
    if (kept?.copyId !== download.copyId || kept.state !== 'queued') return false;
    if ((await freeBytes()) < RESERVED_BYTES) throw new DOMException('No room', 'QuotaExceededError');
    await storeFile(download, name, await fetchFile());
    return true;
  }
  const done = await pMap(files, (file) => store(file).catch((error: unknown) => void failures.push(error)), {
    concurrency: FILES_AT_ONCE,
  });
  if (failures.length > 0) throw failures[0];
  return done.every(Boolean);
}

/** Fetches what a download still lacks, with a new media cookie. It stops early if paused or removed. */
export async function fetchLecture(download: Download) {
  const { id } = download;
  const { url, captions, chapterMarks, keepUntil, now } = await api.learning.openDownload({ id });
  setServerTime(now);
  // Half of one video is of no use with half of another.
  if (!isSameVideo(url, download.source)) return restartDownload(download, url);

  const rendition = renditionFor(await listRenditions(url), download.quality);
  if (!rendition) throw new Error('The video has no renditions.');
  const playlist = toDevicePlaylist(await listSegments(rendition));
  const readSegment = createSegmentReader(url);
  const isWhole = await storeMissing(download, [
    [PLAYLIST_NAME, async () => new TextEncoder().encode(playlist.text)],
    ...captions.map((each): [string, Fetcher] => [captionsName(each.language), () => fetchBytes(each.url)]),
    ...Array.from(playlist.files, ([name, part]): [string, Fetcher] => [name, () => readSegment(part)]),
  ]);
  if (!isWhole) return undefined;

  const [{ notes }] = await Promise.all([api.notebook.listLectureNotes({ lectureId: id }), cachePlayer()]);
  cacheResponse(currentUserKey(['notebook', id]), notes);
  return updateDownload(download, () => ({
    state: 'complete',
    problem: undefined,
    quality: rendition.quality,
    languages: captions.map(({ language }) => language),
    chapterMarks,
    keepUntil,
  }));
}
