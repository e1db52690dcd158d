/** The service worker's cache of posters and of pictures in questions. */
export const PICTURES_CACHE = 'pictures';

/** What the build tells the service worker. Each is a path on the site. */
export interface Release {
  /** The script that `index.html` names. */
  entry: string;
  /** The files to precache, which must work offline even if never opened. */
  essentials: string[];
  /** The dependencies of every script and style sheet. */
  needs: Record<string, string[]>;
}
