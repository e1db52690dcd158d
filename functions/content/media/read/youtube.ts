import { quoted, Unreadable } from '../../../platform/file-problems';
import type { YoutubeVideo } from '../../catalog';

const YOUTUBE_ID = /^[\w-]{11}$/;
const YOUTUBE_HOST = /(^|\.)(youtube\.com|youtube-nocookie\.com|youtu\.be)$/;

/** Room for YouTube's own embed code. */
const MAX_LINK_LENGTH = 2000;

/** A student's position is not saved past this. */
const MAX_START_HOURS = 24;
const UNITS = /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)(?:\.\d+)?s?)?$/i;
const CLOCK = /^(?:(\d+):)?(\d+):([0-5]\d)$/;

function parseLink(text: string) {
  if (text.length > MAX_LINK_LENGTH) return undefined;
  const link = (/<iframe[^>]* src="([^"]+)"/i.exec(text)?.[1] ?? text).replaceAll('&amp;', '&');
  // People add "&t=90" or "?t=90" to a link, whether or not it has a query already.
  const query = link.replaceAll('?', '&').replace('&', '?');
  const url = URL.parse(`https://${query.replace(/^(https?:)?\/\//i, '')}`);
  return url && YOUTUBE_HOST.test(url.hostname) ? url : undefined;
}

function idIn(url: URL, text: string) {
  const inPath = url.hostname.endsWith('youtu.be') ? /^\/([^/]+)/ : /^\/(?:embed|shorts|live|v|e)\/([^/]+)/;
  const id = url.searchParams.get('v') ?? inPath.exec(url.pathname)?.[1];
  if (url.searchParams.has('list') && (!id || id === 'videoseries')) {
    throw new Unreadable(`${quoted(text)} is a playlist. Give each of its videos a row of its own.`);
  }
  return id;
}

function startIn({ searchParams, hash }: URL) {
  // A time appended to a link overrides any earlier time in it.
  const [, written = ''] =
    [...searchParams, ...new URLSearchParams(hash.slice(1))].findLast(([name]) =>
      /^(t|start)$/i.test(name),
    ) ?? [];
  const parts = UNITS.exec(written) ?? CLOCK.exec(written);
  const [, hours = 0, minutes = 0, seconds = 0] = parts ?? [];
  const start = (Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds);
  if (parts && start < MAX_START_HOURS * 3600) return start;
  throw new Unreadable(
    `The link's start time ${quoted(written)} is not a time under ${MAX_START_HOURS} hours. Write it as t=3723 or t=1h2m3s.`,
  );
}

/** Reads a video's id, or any link to one video. */
export function readYoutube(text: string, warn?: (message: string) => void): YoutubeVideo {
  const url = parseLink(text);
  // A leading apostrophe stops a spreadsheet from reading an id that begins with "-" as a formula.
  const youtubeId = (url && idIn(url, text)) ?? text.replace(/^'/, '');
  if (!YOUTUBE_ID.test(youtubeId)) {
    throw new Unreadable(
      `${quoted(text)} is not a YouTube video. Give its link or its 11-character id, or put a path in the file column.`,
    );
  }
  if (url?.searchParams.has('end'))
    warn?.(
      "The link's end time is not kept: the video plays on to the course's next part of it, or to its own end.",
    );
  const startSeconds = url && startIn(url);
  return startSeconds ? { youtubeId, startSeconds } : { youtubeId };
}

/** The shortest text that `readYoutube` reads as this source. */
export const writeYoutube = ({ youtubeId, startSeconds }: YoutubeVideo) =>
  startSeconds ? `https://youtu.be/${youtubeId}?t=${startSeconds}` : youtubeId;
