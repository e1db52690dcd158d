import type { ImportProgress } from '#shared/content/authoring/files-api';
import { mediaPrefix } from '#shared/content/media/keys';

/** A file of the course, known by its content. */
export interface Asset {
  path: string;
  hash: string;
}

/** Files that are stored together under `media/<item id>/<hash>/`. `main` is the one that the page asks for. */
export interface Bundle {
  hash: string;
  main: string;
  files: ({ name: string } & ({ path: string } | { text: string }))[];
  /** The rest of the files come from transcoding this one. */
  transcode?: { path: string; size: number };
}

export const PLAYLIST = 'index.m3u8';

/** A picture in a question, with the key that the question knows it by. One from within the file has its bytes. */
export interface Figure {
  path: string;
  key: string;
  bytes?: Uint8Array;
}

export interface Place {
  file: string;
  line: number;
}

/** Hears what a long import is doing. */
export type OnProgress = (progress: ImportProgress) => void;

/** A bundle with the place where it is stored. */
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
