import { PDFDataRangeTransport } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { findSavedFile } from '@/lib/offline/saved';
import { fetchWithIdleTimeout } from '@/lib/timeout';

/** PDF.js asks for multiples of this. */
const CHUNK_BYTES = 65_536;

async function fetchRange(url: string, begin: number, end: number) {
  const reply = await fetchWithIdleTimeout(url, { headers: { range: `bytes=${begin}-${end - 1}` } });
  if (!reply.ok) throw new Error(`The file gave ${reply.status}.`);
  const size = Number(reply.headers.get('content-range')?.split('/')[1]);
  return { bytes: new Uint8Array(await reply.arrayBuffer()), size };
}

/** The saved copy, or else range requests for the pages in view. PDF.js's own requests have no timeout. */
export async function pdfSource(url: string, onFailed: () => void) {
  const saved = await findSavedFile(url);
  if (saved) return { data: await saved.arrayBuffer() };

  const first = await fetchRange(url, 0, CHUNK_BYTES);
  // The file is short, or the server has ignored the range and sent all of it.
  if (!(first.size > first.bytes.length)) return { data: first.bytes };
  const range = new PDFDataRangeTransport(first.size, first.bytes);
  range.requestDataRange = (begin, end) =>
    void fetchRange(url, begin, end)
      .then(({ bytes }) => range.onDataRange(begin, bytes))
      .catch(onFailed);
  return { range, rangeChunkSize: CHUNK_BYTES };
}
