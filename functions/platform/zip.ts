import { type Entry, fromBufferPromise } from 'yauzl';
import { MB } from '#shared/sizes';
import { checkSize, Unreadable } from './reading';

const MAX_UNPACKED_BYTES = 50 * MB;
const MAX_ENTRIES = 10_000;

export const isZip = (bytes: Uint8Array) => Buffer.from(bytes.subarray(0, 4)).toString('hex') === '504b0304';

/**
 * Opens an Office file, which messages call by its `noun`. An entry is unpacked only when it is read, and never
 * past the size that it states. All reads together count against one limit. Names match in any letter case.
 */
export async function openZip(bytes: Uint8Array, noun: string) {
  const damaged = () => new Unreadable(`The file is not a ${noun} that can be read. Save it again.`);
  const zip = await fromBufferPromise(Buffer.from(bytes)).catch(() => Promise.reject(damaged()));
  if (zip.entryCount > MAX_ENTRIES)
    throw new Unreadable(`The ${noun} has ${zip.entryCount} parts, and the limit is ${MAX_ENTRIES}.`);

  const entries = new Map<string, Entry>();
  try {
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
  } catch {
    throw damaged();
  }

  let unpacked = 0;
  /** Yields nothing for an entry that is not there. */
  async function* stream(name: string): AsyncGenerator<Buffer> {
    const entry = entries.get(name.toLowerCase());
    if (!entry) return;
    // Packed bytes count too: an entry can take long to unpack to nothing.
    unpacked += Math.max(entry.uncompressedSize, entry.compressedSize);
    checkSize(unpacked, MAX_UNPACKED_BYTES, `Unpacked, the ${noun}`);
    try {
      yield* await zip.openReadStreamPromise(entry);
    } catch {
      throw damaged();
    }
  }

  const has = (name: string) => entries.has(name.toLowerCase());

  async function read(name: string) {
    if (!has(name)) return undefined;
    const chunks: Buffer[] = [];
    for await (const chunk of stream(name)) chunks.push(chunk);
    return Buffer.concat(chunks);
  }

  return { has, read, stream };
}

export type Zip = Awaited<ReturnType<typeof openZip>>;
