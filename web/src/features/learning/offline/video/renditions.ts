import { type Fragment, M3U8Parser, PlaylistLevelType } from 'hls.js/light';
import { sum, sumOf } from '#shared/sum';
import { t } from '#shared/text/messages';
import { ApiError, offlineError } from '@/lib/api-error';
import { AUDIO_ONLY } from '@/lib/offline/download-store';
import { fetchWithIdleTimeout } from '@/lib/timeout';

/** How many segments are measured when a playlist does not give its size. */
const SAMPLES = 8;

export interface Rendition {
  /** 0 if the playlist does not say. */
  quality: number;
  url: string;
  averageBitrate?: number;
}

export async function fetchMedia(url: string, init?: RequestInit) {
  // The browser's own cache would hold a second copy.
  const reply = await fetchWithIdleTimeout(url, { cache: 'no-store', ...init }).catch(() => undefined);
  if (!reply || reply.status >= 500) throw offlineError();
  if (!reply.ok)
    throw new ApiError(reply.status, 'media_refused', t('A part of the video could not be fetched.'));
  return reply;
}

/** In ascending quality. */
export async function listRenditions(path: string): Promise<Rendition[]> {
  const url = new URL(path, location.href).href;
  const text = await (await fetchMedia(url)).text();
  if (M3U8Parser.isMediaPlaylist(text)) return [{ quality: 0, url }];
  return M3U8Parser.parseMasterPlaylist(text, url)
    .levels.toSorted((a, b) => a.bitrate - b.bitrate)
    .map(({ width = 0, height = 0, audioCodec, videoCodec, attrs, url: address }) => ({
      quality: audioCodec && !videoCodec && !width ? AUDIO_ONLY : Math.min(width, height),
      url: address,
      averageBitrate: Number(attrs['AVERAGE-BANDWIDTH']) || undefined,
    }))
    .toSorted((a, b) => a.quality - b.quality);
}

/** The first of the best renditions within a quality, else the smallest. Sound alone is given only if asked for. */
export function renditionFor<Each extends { quality: number }>(renditions: Each[], wanted: number) {
  const fitting = renditions.filter(({ quality }) => quality !== AUDIO_ONLY || wanted === AUDIO_ONLY);
  const best = fitting.findLast(({ quality }) => quality <= wanted) ?? fitting[0];
  return renditions.find(({ quality }) => quality === best?.quality) ?? renditions[0];
}

export async function listSegments({ url }: Rendition): Promise<Fragment[]> {
  const text = await (await fetchMedia(url)).text();
  return M3U8Parser.parseLevelPlaylist(text, url, 0, PlaylistLevelType.MAIN, 0, null).fragments;
}

async function sizeOf({ url, byteRange: [start = 0, end] }: Fragment) {
  if (end) return end - start;
  return Number((await fetchMedia(url, { method: 'HEAD' })).headers.get('content-length'));
}

/** `BANDWIDTH` is no guide: it is a peak, many times what still slides need. */
export async function estimateBytes(rendition: Rendition, durationSeconds?: number) {
  if (rendition.averageBitrate && durationSeconds) return (rendition.averageBitrate * durationSeconds) / 8;
  const segments = await listSegments(rendition);
  const step = Math.ceil(segments.length / SAMPLES);
  const sample = segments.filter(({ byteRange }, index) => byteRange.length > 0 || index % step === 0);
  const secondsOf = (some: Fragment[]) => sumOf(some, ({ duration }) => duration);
  return (sum(await Promise.all(sample.map(sizeOf))) * secondsOf(segments)) / secondsOf(sample);
}

/** A playlist for the device, in which every segment is a plain file of its own, and those files by name. */
export function toDevicePlaylist(segments: Fragment[]) {
  const files = new Map<string, Fragment>();
  function add(part: Fragment) {
    const name = `part-${files.size}`;
    files.set(name, part);
    return name;
  }
  const longest = segments.reduce((most, { duration }) => Math.max(most, duration), 1);
  const lines = ['#EXTM3U', '#EXT-X-VERSION:6', `#EXT-X-TARGETDURATION:${Math.ceil(longest)}`];
  for (const [index, segment] of segments.entries()) {
    const before = segments[index - 1];
    const { initSegment, cc, duration } = segment;
    if (before && before.cc !== cc) lines.push('#EXT-X-DISCONTINUITY');
    if (initSegment && initSegment !== before?.initSegment)
      lines.push(`#EXT-X-MAP:URI="${add(initSegment)}"`);
    lines.push(`#EXTINF:${duration},`, add(segment));
  }
  return { text: [...lines, '#EXT-X-ENDLIST', ''].join('\n'), files };
}
