import { unzipSync, zipSync } from 'fflate';
import MiniSearch, { type AsPlainObject } from 'minisearch';
import SearchableMap from 'minisearch/SearchableMap';
import { hindiTermsIn, type SearchEntry, type SearchIndex, TEXT_INDEX_OPTIONS } from './engine';

interface Header {
  entries: SearchEntry[];
  written: AsPlainObject;
  terms: [string, [number, number]][];
  lengths: number[];
  transcriptBytes: number[];
  synonyms?: string[][];
}

/** Uncompressed, because decompressing would cost more at each cold start than the download does. */
export function serializeIndex({ entries, written, speech, transcripts, synonyms }: SearchIndex) {
  const head: Header = {
    entries,
    written: written.toJSON(),
    terms: [...speech.terms],
    lengths: speech.lengths,
    transcriptBytes: transcripts.map(({ length }) => length),
    synonyms,
  };
  const parts = {
    head: Buffer.from(JSON.stringify(head)),
    postings: new Uint8Array(speech.postings.buffer),
    transcripts: Buffer.concat(transcripts),
  };
  return zipSync(parts, { level: 0 });
}

export function deserializeIndex(file: Uint8Array): SearchIndex {
  const parts = unzipSync(file) as Record<'head' | 'postings' | 'transcripts', Uint8Array>;
  const {
    entries,
    written,
    terms,
    lengths,
    transcriptBytes,
    synonyms = [],
  } = JSON.parse(new TextDecoder().decode(parts.head)) as Header;
  let read = 0;
  return {
    entries,
    synonyms,
    written: MiniSearch.loadJS(written, TEXT_INDEX_OPTIONS),
    writtenInHindi: hindiTermsIn(written),
    speech: { terms: SearchableMap.from(terms), postings: new Uint32Array(parts.postings.buffer), lengths },
    transcripts: transcriptBytes.map((bytes) => parts.transcripts.subarray(read, (read += bytes))),
  };
}
