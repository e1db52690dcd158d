import { DAY } from '../../time';

/** How long a downloaded lecture, or a saved paid file, lasts on a device that does not reach the server. */
export const OFFLINE_LIMIT = 30 * DAY;

export const DOWNLOADS_PER_CHECK = 100;

/** The service worker's cache of posters and of pictures in questions. */
export const PICTURES_CACHE = 'pictures';

/** What the build tells the service worker. Each is a path on the site. */
export interface Release {
  /** The script that `index.html` names. */
  entry: string;
  /** The files to precache, which must work offline even if never opened. */
  essentials: string[];
  /** The files that play a downloaded lecture, precached on a device that has made a download. */
  player: string[];
  /** The dependencies of every script and style sheet. */
  needs: Record<string, string[]>;
}
