import { MINUTE } from '../../time';

/** The picture heights that a video is encoded at, as far as its source reaches. */
export const VIDEO_HEIGHTS = [240, 360, 540, 720, 1080] as const;

/** Poster widths in pixels. Every poster is 16:9. */
export const POSTER_SIZES = [240, 480, 960] as const;

export type PosterSize = (typeof POSTER_SIZES)[number];

/** How long the cookie that opens one item's files lasts. An open page renews it. */
export const MEDIA_ACCESS_LIFETIME = 15 * MINUTE;

/** The key in the files bucket, which is also the path on the site. */
export const posterKey = (id: string, size: PosterSize = 480) => `poster/${id}.${size}.jpeg`;

/**
 * Every version of a poster is kept under a name of its own, which pages link to, so that no cache can hold another
 * picture under it. It is copied to `posterKey` once it is published.
 */
export const keptPosterPrefix = (id: string, version: string) => `poster/kept/${id}.${version}.`;

export const keptPosterKey = (id: string, version: string, size: PosterSize = 480) =>
  `${keptPosterPrefix(id, version)}${size}.jpeg`;

/** For a link that has to outlive the version that it names, whose files go a day after it is replaced. */
export const latestPosterUrl = (url?: string) => url?.replace(/^\/poster\/kept\/(\w+)\.\w+\./, '/poster/$1.');

/** The trailing slash matters: without it, access to `cs01_1_1` would open `cs01_1_12` too. */
export const mediaPrefix = (itemId: string) => `media/${itemId}/`;
