import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { checkSize, quoted, Unreadable } from '../../platform/file-problems';
import { HASH_LENGTH } from '../../platform/short-hash';

/** A course's files, on a disk or uploaded. Paths are relative to its folder, which is `.`, and use `/`. */
export interface CourseSource {
  /** Undefined if there is no such file or folder. */
  stat: (path: string) => Promise<{ isFolder: boolean; size: number } | undefined>;
  /** The names directly in a folder. */
  list: (folder: string) => Promise<string[]>;
  open: (path: string) => Readable;
  /** For files that are in the bucket already: a file's key, and its hash without reading it a second time. */
  stored?: { keyOf: (path: string) => string; hashOf: (path: string) => Promise<string> };
  /** For an exported folder: the original hash of each video and picture. */
  fingerprints?: Map<string, string>;
}

/** Normalises a user-written path, from any operating system, relative to the course folder. */
export function resolveCoursePath(written: string, from = '.') {
  const slashed = written.replaceAll('\\', '/');
  const path = posix.join(from, slashed).replace(/\/$/, '');
  if (/^(\/|~\/|[a-z]+:)/i.test(slashed) || /^\.\.(\/|$)/.test(path) || path.includes('\0')) {
    throw new Unreadable(
      `${quoted(written)} is outside the course folder. Move the file into it, and give its path from there.`,
    );
  }
  return path;
}

export async function sizeOf(source: CourseSource, path: string, limit: number) {
  const found = await source.stat(path);
  if (!found) throw new Unreadable(`There is no file ${quoted(path)} in the course folder.`);
  if (found.isFolder) throw new Unreadable(`${quoted(path)} is a folder. Name a file.`);
  if (found.size === 0) throw new Unreadable(`${quoted(path)} is empty.`);
  checkSize(found.size, limit, quoted(path));
  return found.size;
}

export async function readFileWithinLimit(source: CourseSource, path: string, limit: number) {
  await sizeOf(source, path, limit);
  return buffer(source.open(path));
}

export async function hashStream(stream: Readable) {
  const hash = createHash('sha256');
  for await (const chunk of stream) hash.update(chunk as Buffer);
  return hash.digest('hex').slice(0, HASH_LENGTH);
}

export const hashFile = (source: CourseSource, path: string) =>
  source.stored?.hashOf(path) ?? hashStream(source.open(path));
