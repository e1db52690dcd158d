import { posix } from 'node:path';
import type { Readable } from 'node:stream';
import pMap from 'p-map';
import { openFile, readFile } from '../../../platform/files';
import { HASH_LENGTH, shortHash } from '../../../platform/short-hash';
import { playlistUris, type CourseSource, hashInKey, PLAYLIST, readHls } from '../../media';

const FILES_AT_ONCE = 8;

const HASH_NAME = new RegExp(`/([0-9a-f]{${HASH_LENGTH}})[0-9a-f]*\\.\\w+$`);

export const hashInUrl = (address: string) => HASH_NAME.exec(address)?.[1];

/** An export's destination. */
export interface ExportTarget {
  write: (path: string, content: Readable | Uint8Array | string) => Promise<void>;
  /** Reads a folder back, to take a video's fingerprint. Without it, videos are named and left out. */
  read?: (folder: string) => CourseSource;
}

export const subfolderOf = ({ write, read }: ExportTarget, name: string): ExportTarget => ({
  write: (path, content) => write(posix.join(name, path), content),
  read: read && ((folder) => read(posix.join(name, folder))),
});

/** Copies files into a folder, recording fingerprints for those that an import could not match by hash. */
export class ExportFolder {
  readonly fingerprints: Record<string, string> = {};

  constructor(readonly target: ExportTarget) {}

  async text(path: string, content: string) {
    await this.target.write(path, content);
    return path;
  }

  async file(path: string, key: string) {
    const file = await openFile(key);
    if (!file) throw new Error(`The file ${key} is missing.`);
    await this.target.write(path, file);
    return path;
  }

  async picture(path: string, key: string, knownAs?: string) {
    const bytes = await readFile(key);
    await this.target.write(path, bytes);
    if (knownAs) this.fingerprints[shortHash(bytes)] = knownAs;
    return path;
  }

  async video(folder: string, key: string) {
    if (!this.target.read) return folder;
    const copy = async (name: string): Promise<unknown> => {
      const [path, from] = [`${folder}/${name}`, posix.join(posix.dirname(key), name)];
      if (!name.endsWith('.m3u8')) return this.file(path, from);
      const playlist = String(await readFile(from));
      await this.text(path, playlist);
      return pMap(new Set(playlistUris(playlist)), copy, { concurrency: FILES_AT_ONCE });
    };
    await copy(PLAYLIST);
    const { video } = await readHls(this.target.read('.'), folder, () => undefined);
    this.fingerprints[video.hash] = hashInKey(key);
    return folder;
  }
}
