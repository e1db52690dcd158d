import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';

type Content = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

export interface ZipEntry {
  name: string;
  content: Content;
}

/** The ZIP format's limit without ZIP64. */
const MAX_ENTRIES = 65_535;

/** Streams the archive entry by entry, so that it is never wholly in memory. */
export async function* streamZip(entries: AsyncIterable<ZipEntry>) {
  const ready: Uint8Array[] = [];
  const archive = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  let count = 0;
  for await (const { name, content } of entries) {
    if (++count > MAX_ENTRIES) throw new Error(`A ZIP holds at most ${MAX_ENTRIES} files.`);
    // A PDF is compressed already.
    const file = name.endsWith('.pdf') ? new ZipPassThrough(name) : new ZipDeflate(name);
    archive.add(file);
    for await (const chunk of content) {
      file.push(Buffer.from(chunk));
      yield* ready.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  archive.end();
  yield* ready;
}
