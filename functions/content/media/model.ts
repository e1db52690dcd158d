import type { ImportProgress } from '#shared/content/authoring/files-api';
import { mediaPrefix } from '#shared/content/media/keys';

/** A course file, identified by its content hash. */
export interface Asset {
  path: string;
  hash: string;
}

/** Files stored together under `media/<item id>/<hash>/`. `main` is the file that the page requests. */
export interface Bundle {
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

export interface Place {
  file: string;
  line: number;
}

/** The progress callback of a long import. */
export type OnProgress = (progress: ImportProgress) => void;

/** A bundle with its storage location. */
export interface Media {
  itemId: string;
  prefix: string;
  bundle: Bundle;
  origin?: Place;
}

export interface Poster {
  id: string;
  version: string;
  from: { picture: Asset } | { videoPrefix: string };
}

export const hashIn = (key: string) => key.split('/')[2] ?? '';

export const mediaAt = (itemId: string, bundle: Bundle): Media => ({
  itemId,
  prefix: `${mediaPrefix(itemId)}${bundle.hash}/`,
  bundle,
});
