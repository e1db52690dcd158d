import type { ImportProgress } from '#shared/content/authoring/files-api';
import { mediaPrefix } from '#shared/content/media/keys';

/** A course file, identified by its content hash. */
export interface Asset {
  path: string;
  hash: string;
}

/** Files stored together under `media/<item id>/<hash>/`. `main` is the file that the page requests. */
export interface MediaBundle {
  hash: string;
  main: string;
  files: ({ name: string } & ({ path: string } | { text: string }))[];
  /** The source video from which the other files are transcoded. */
  transcode?: { path: string; size: number };
}

export const PLAYLIST = 'index.m3u8';

/** A picture in a question, with its storage key. A picture embedded in the question file has `bytes`. */
export interface Figure {
  path: string;
  key: string;
  bytes?: Uint8Array;
}

export interface FileLocation {
  file: string;
  line: number;
}

/** The progress callback of a long import. */
export type OnProgress = (progress: ImportProgress) => void;

/** A bundle with its storage location. */
export interface StoredMedia {
  itemId: string;
  prefix: string;
  bundle: MediaBundle;
  origin?: FileLocation;
}

export interface Poster {
  id: string;
  version: string;
  from: { picture: Asset } | { videoPrefix: string };
}

export const hashInKey = (key: string) => key.split('/')[2] ?? '';

export const toStoredMedia = (itemId: string, bundle: MediaBundle): StoredMedia => ({
  itemId,
  prefix: `${mediaPrefix(itemId)}${bundle.hash}/`,
  bundle,
});
