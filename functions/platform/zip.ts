import { unzipSync, type UnzipFileFilter, type UnzipFileInfo } from 'fflate';
import { MB } from '#shared/sizes';
import { checkSize, Unreadable } from './reading';

const MAX_UNPACKED_BYTES = 50 * MB;
const MAX_ENTRIES = 10_000;
const CHUNK_BYTES = 65_536;

export const isZip = (bytes: Uint8Array) => Buffer.from(bytes.subarray(0, 4)).toString('hex') === '504b0304';

/**
 * Opens an Office file, which messages call by its `noun`. An entry is unpacked only when it is read, and never
 * past the size that it states. All reads together count against one limit. Names match in any letter case.
 */
export async function openZip(bytes: Uint8Array, noun: string) {
  function unzip(filter: UnzipFileFilter) {
    try {
      return unzipSync(bytes, { filter });
    } catch {
      throw new Unreadable(`The file is not a ${noun} that can be read. Save it again.`);
    }
  }

  const entries = new Map<string, UnzipFileInfo>();
  unzip((entry) => !entries.set(entry.name.toLowerCase(), entry));
  if (entries.size > MAX_ENTRIES)
    throw new Unreadable(`The ${noun} has ${entries.size} parts, and the limit is ${MAX_ENTRIES}.`);

  const has = (name: string) => entries.has(name.toLowerCase());

  let unpacked = 0;
  async function read(name: string): Promise<Buffer | undefined> {
    const entry = entries.get(name.toLowerCase());
    if (!entry) return undefined;
    unpacked += entry.originalSize;
    checkSize(unpacked, MAX_UNPACKED_BYTES, `Unpacked, the ${noun}`);
    const isEntry = (each: UnzipFileInfo) =>
      each.name === entry.name && each.originalSize === entry.originalSize;
    return Buffer.from(unzip(isEntry)[entry.name] ?? []);
  }

  /** Yields nothing for an entry that is not there. */
  async function* stream(name: string): AsyncGenerator<Buffer> {
    const content = (await read(name)) ?? Buffer.alloc(0);
    for (let at = 0; at < content.length; at += CHUNK_BYTES) yield content.subarray(at, at + CHUNK_BYTES);
  }

  return { has, read, stream };
}

export type Zip = Awaited<ReturnType<typeof openZip>>;
