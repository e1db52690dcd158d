import { DAY, HOUR } from '../../time';
import { mediaPrefix } from './keys';

/** How many different lectures' keys one account may fetch. Downloading a long chapter stays within both. */
export const KEY_LIMITS = [
  { name: 'video-keys-hour', max: 60, window: HOUR },
  { name: 'video-keys-day', max: 200, window: DAY },
];

/** Holds the encrypted copies of a lecture's videos, and its captions. A student's cookie opens nothing else. */
export const protectedPrefix = (itemId: string) => `${mediaPrefix(itemId)}protected/`;

/** Where the protected copy of a file or folder under `media/<item id>/` is. */
export const toProtectedKey = (key: string) => key.replace(/^media\/\w+\//, '$&protected/');

export const toOriginalUrl = (url: string) => url.replace(/(\/media\/\w+\/)protected\//, '$1');

/** One video of a lecture. `version` is its content hash. */
export interface VideoId {
  id: string;
  version: string;
}

/** Undefined unless `url` is that of a protected video's file. */
export function protectedVideoOf(url = ''): VideoId | undefined {
  const [, id, version] = /\/media\/(\w+)\/protected\/(\w+)\//.exec(url) ?? [];
  return id && version ? { id, version } : undefined;
}

export const VIDEO_KEY_PATH = '/api/learning/items/{id}/keys/{version}';

export const videoKeyUrl = ({ id, version }: VideoId) =>
  VIDEO_KEY_PATH.replace('{id}', id).replace('{version}', version);
