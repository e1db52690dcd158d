/** The service worker's cache of posters and of pictures in questions. */
export const PICTURES_CACHE = 'pictures';

/** What the build tells the service worker. Each is a path on the site. */
export interface Release {
  /** The script that `index.html` names. */
  entry: string;
  /** What has to work offline even if it has never been opened. */
  essentials: string[];
  /** For every script and style sheet, those that it cannot do without. */
  needs: Record<string, string[]>;
}
