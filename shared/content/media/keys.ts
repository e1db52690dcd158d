import { MINUTE } from '../../time';

/** The heights that a video is encoded at, up to the height of its source. */
export const VIDEO_HEIGHTS = [240, 360, 540, 720, 1080] as const;

/** Poster widths in pixels. Every poster is 16:9. */
export const POSTER_SIZES = [240, 480, 960] as const;

export type PosterSize = (typeof POSTER_SIZES)[number];

/** How long the cookie that opens one item's files lasts. An open page renews it. */
export const MEDIA_ACCESS_LIFETIME = 15 * MINUTE;

/** The key in the files bucket, which is also the path on the site. */
export const posterKey = (id: string, size: PosterSize = 480) => `poster/${id}.${size}.jpeg`;

/**
 * Each poster version has its own key, which pages link to, so that no cache serves a stale picture. On
 * publication it is copied to `posterKey`.
 */
export const versionedPosterPrefix = (id: string, version: string) => `poster/kept/${id}.${version}.`;

export const versionedPosterKey = (id: string, version: string, size: PosterSize = 480) =>
  `${versionedPosterPrefix(id, version)}${size}.jpeg`;

/** For a link that has to outlive a poster version, whose files are deleted a day after it is replaced. */
export const latestPosterUrl = (url?: string) => url?.replace(/^\/poster\/kept\/(\w+)\.\w+\./, '/poster/$1.');

/** The trailing slash matters: without it, access to `cs01_1_1` would open `cs01_1_12` too. */
export const mediaPrefix = (itemId: string) => `media/${itemId}/`;
