import { type Entry, fromBufferPromise } from 'yauzl';
import { MB } from '#shared/sizes';
import { checkSize, Unreadable } from './file-problems';

const MAX_UNPACKED_BYTES = 50 * MB;
const MAX_ENTRIES = 10_000;

export const isZip = (bytes: Uint8Array) => Buffer.from(bytes.subarray(0, 4)).toString('hex') === '504b0304';

/**
 * Opens an Office file; `noun` names it in error messages. An entry is unpacked only when read, and never
 * past its declared size. All reads share one size limit. Entry names are case-insensitive.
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
  /** Yields nothing for a missing entry. */
  async function* stream(name: string): AsyncGenerator<Buffer> {
    const entry = entries.get(name.toLowerCase());
    if (!entry) return;
    // Compressed bytes count too: an entry can be slow to unpack and yield nothing.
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
