import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { extensionOf, UPLOAD_KINDS } from '#shared/content/media/uploads';
import { MB } from '#shared/sizes';
import { decodeText, quoted, Unreadable } from '../../../platform/file-problems';
import { shortHash } from '../../../platform/short-hash';
import { type MediaBundle, PLAYLIST } from '../model';
import { type CourseSource, hashFile, resolveCoursePath, readFileWithinLimit, sizeOf } from '../source';

const MAX_PLAYLIST_BYTES = 2 * MB;
const MAX_FILES = 20_000;

const INSTEAD = 'or import the video file itself';

/** Playlist lines that the player (the light build of hls.js) does not support. */
const UNPLAYABLE: [RegExp, string][] = [
  [
    /^#EXT-X-MEDIA:(?=.*TYPE=AUDIO)(?=.*URI=)/m,
    `keeps its sound apart from its pictures, and would play in silence. Mux the audio into each rendition, ${INSTEAD}`,
  ],
  [/^#EXT-X-(SESSION-)?KEY:.*METHOD=(?!NONE|AES-128)/m, `is protected by DRM. Export it without, ${INSTEAD}`],
  [
    /CODECS="[^"]*\b(hvc1|hev1|dvh[1e]|ac-3|ec-3)/,
    `uses a codec that many phones cannot play. Encode it as H.264 with AAC, ${INSTEAD}`,
  ],
  [/^#EXT-X-DEFINE:/m, `uses variables. Write its addresses out, ${INSTEAD}`],
];

const SUBTITLES = /^#EXT-X-MEDIA:.*TYPE=SUBTITLES.*\n?|,SUBTITLES="[^"]*"/gm;
const PLAYLIST_URI = /(?<=URI=")[^"]+|^[^#\s].*/gm;

export const playlistUris = (playlist: string) => playlist.match(PLAYLIST_URI) ?? [];

export const isMaster = (text: string) => text.includes('#EXT-X-STREAM-INF');

async function readPlaylist(source: CourseSource, path: string) {
  const text = decodeText(await readFileWithinLimit(source, path, MAX_PLAYLIST_BYTES));
  if (!text.startsWith('#EXTM3U')) throw new Unreadable(`${quoted(path)} is not an HLS playlist.`);
  const [, reason] = UNPLAYABLE.find(([pattern]) => pattern.test(text)) ?? [];
  if (reason) throw new Unreadable(`${quoted(path)} ${reason}.`);
  if (!isMaster(text) && !text.includes('#EXT-X-ENDLIST')) {
    throw new Unreadable(`${quoted(path)} has no #EXT-X-ENDLIST: it is live or unfinished. Export it again.`);
  }
  return text;
}

async function findEntry(source: CourseSource, folder: string) {
  const paths = (await source.list(folder))
    .filter((name) => extensionOf(name) === 'm3u8' && !name.startsWith('.'))
    .map((name) => posix.join(folder, name));
  const masters = [];
  for (const path of paths) if (isMaster(await readPlaylist(source, path))) masters.push(path);
  const [entry, rival] = masters.length > 0 ? masters : paths;
  if (!entry) throw new Unreadable(`The folder ${quoted(folder)} has no .m3u8 playlist. Name a video file.`);
  if (rival)
    throw new Unreadable(`${quoted(folder)} has several playlists. Name one, such as ${quoted(entry)}.`);
  return entry;
}

const durationOf = (text: string) =>
  [...text.matchAll(/^#EXTINF:\s*([\d.]+)/gm)].reduce((sum, [, seconds]) => sum + Number(seconds), 0);

/**
 * Reads a pre-encoded HLS folder, or one of its playlists. Segments are copied unchanged but renamed to
 * numbers, since not all file names are safe in URLs.
 */
export async function readHls(source: CourseSource, path: string, warn: (message: string) => void) {
  const names = new Map<string, string>();
  const files: MediaBundle['files'] = [];
  const hashes: string[] = [];
  let durationSeconds = 0;

  async function addPlaylist(playlist: string, name: string) {
    const whole = await readPlaylist(source, playlist);
    const text = whole.replace(SUBTITLES, '');
    if (text !== whole)
      warn(`The subtitles in ${quoted(playlist)} are left out. Give them as a captions file.`);
    if (isMaster(text) && name !== PLAYLIST) throw new Unreadable(`${quoted(playlist)} is not a rendition.`);
    durationSeconds ||= durationOf(text);

    const pathOf = (address: string) =>
      resolveCoursePath(unescape(address.trim().replace(/\?.*/, '')), posix.dirname(playlist));
    for (const target of playlistUris(text).map(pathOf)) {
      if (names.has(target)) continue;
      if (names.size === MAX_FILES) throw new Unreadable(`${quoted(path)} has over ${MAX_FILES} files.`);
      const extension = isMaster(text) ? 'm3u8' : extensionOf(target).replace(/\W/g, '') || 'bin';
      const stored = `${names.size + 1}.${extension}`;
      names.set(target, stored);
      await (isMaster(text) ? addPlaylist(target, stored) : addSegment(target, stored));
    }
    const rewritten = text.replace(PLAYLIST_URI, (address) => names.get(pathOf(address)) ?? address);
    files.push({ name, text: rewritten });
    hashes.push(shortHash(rewritten));
  }

  async function addSegment(segment: string, name: string) {
    await sizeOf(source, segment, UPLOAD_KINDS.hls.maxBytes);
    files.push({ name, path: segment });
    hashes.push(await hashFile(source, segment));
  }

  await addPlaylist(extensionOf(path) === 'm3u8' ? path : await findEntry(source, path), PLAYLIST);
  if (!(durationSeconds > 0)) throw new Unreadable(`${quoted(path)} lists no segments.`);
  const video: MediaBundle = { hash: shortHash(hashes.join()), main: PLAYLIST, files };
  return { video, durationSeconds: Math.max(1, Math.round(durationSeconds)) };
}
