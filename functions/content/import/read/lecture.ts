import { posix } from 'node:path';
import { DEFAULT_LANGUAGE, languageIn } from '#shared/content/media/languages';
import { extensionOf, PICTURE_EXTENSIONS, VIDEO_EXTENSIONS } from '#shared/content/media/uploads';
import { MB } from '#shared/sizes';
import { nameOfLanguage } from '#shared/text/content-languages';
import { quoted, Unreadable } from '../../../platform/file-problems';
import {
  type CourseSource,
  hashFile,
  type FileLocation,
  PLAYLIST,
  readHls,
  readPicture,
  readTrack,
  sizeOf,
} from '../../media';
import type { DraftLecture } from '../draft';
import type { Findings } from './findings';
import type { LectureRow } from './lectures-table';

const MAX_VIDEO_BYTES = 20_000 * MB;

async function readVideo(
  source: CourseSource,
  path: string,
  row: LectureRow,
  warn: (message: string) => void,
) {
  if (extensionOf(path) === 'm3u8' || (await source.stat(path))?.isFolder) {
    const hls = await readHls(source, path, warn);
    const hash = source.fingerprints?.get(hls.video.hash);
    // An exported table has the original's duration, which the HLS segments only approximate.
    return hash
      ? { video: { ...hls.video, hash }, durationSeconds: row.durationSeconds ?? hls.durationSeconds }
      : hls;
  }
  const size = await sizeOf(source, path, MAX_VIDEO_BYTES);
  if (!VIDEO_EXTENSIONS.includes(extensionOf(path))) {
    throw new Unreadable(
      `${quoted(path)} is not a video. Use an HLS folder or ${VIDEO_EXTENSIONS.join(', ')}.`,
    );
  }
  return {
    video: { hash: await hashFile(source, path), main: PLAYLIST, files: [], transcode: { path, size } },
  };
}

/** Captions and a poster with the video's base name: `intro.vtt`, `intro.hi.srt`, `intro.jpg`. */
async function findSidecarFiles(source: CourseSource, video: string) {
  const { dir, name, base } = posix.parse(video);
  const stem = (await source.stat(video))?.isFolder ? base : name;
  const beside = (await source.list(dir || '.'))
    .filter((other) => other.startsWith(`${stem}.`))
    .map((other) => ({ path: posix.join(dir, other), tags: other.slice(stem.length).split('.').length - 2 }));
  return {
    captions: beside
      .filter(({ path }) => ['vtt', 'srt'].includes(extensionOf(path)))
      .filter(({ path, tags }) => tags === 0 || (tags === 1 && languageIn(path)))
      .map(({ path }) => path),
    poster: beside.find(({ path, tags }) => tags === 0 && PICTURE_EXTENSIONS.includes(extensionOf(path)))
      ?.path,
  };
}

async function readTracks(source: CourseSource, paths: string[], findings: Findings) {
  const tracks: DraftLecture['captions'] = [];
  for (const path of paths) {
    const language = languageIn(path) ?? DEFAULT_LANGUAGE;
    if (tracks.some((track) => track.language === language)) {
      throw new Unreadable(
        `${quoted(path)} is a second captions file in ${nameOfLanguage(language)}. Keep one, or name its language as in "intro.hi.vtt".`,
      );
    }
    const { track, problems } = await readTrack(source, path, language);
    findings.add(path, { problems });
    tracks.push(track);
  }
  return tracks;
}

/** Validates every file of one row. Returns undefined if the video is unusable. */
export async function readLecture(
  source: CourseSource,
  row: LectureRow,
  origin: FileLocation,
  findings: Findings,
): Promise<DraftLecture | undefined> {
  const { id, title, paid, file, youtubeId = '', startSeconds, chapterMarks } = row;
  const warn = (message: string) => findings.warn(origin, message);
  const media = file
    ? await findings.attempt(origin, () => readVideo(source, file, row, warn))
    : { video: { youtubeId, startSeconds }, durationSeconds: row.durationSeconds };

  const beside = file && media ? await findSidecarFiles(source, file) : undefined;
  const posterPath = row.poster ?? beside?.poster;
  const captionPaths = row.captions.length > 0 ? row.captions : (beside?.captions ?? []);
  const poster = posterPath
    ? await findings.attempt(origin, () => readPicture(source, posterPath))
    : undefined;
  const captions = await findings.attempt(origin, () => readTracks(source, captionPaths, findings));
  return media && { id, title, paid, ...media, poster, captions: captions ?? [], chapterMarks, origin };
}
