import { deflateRawSync, inflateRawSync } from 'node:zlib';
import MiniSearch, { type AsPlainObject, type Options } from 'minisearch';
import type { Sentence } from '#shared/content/media/transcript';
import type { SearchResult } from '#shared/discovery/search/api';
import { isDevanagari } from '#shared/text/sound-key';
import { buildCaptionIndex, type CaptionIndex } from './caption-index';
import { STOP_WORDS, termsOf } from './terms';

/** What a search result shows, and the keys of its caption files. */
export interface SearchEntry extends Omit<SearchResult, 'moment' | 'isSpoken'> {
  captionKeys: string[];
}

export interface SearchDocument {
  entry: SearchEntry;
  /** Searchable text on where the item belongs and what kind it is. */
  context: string;
  about?: string;
  /** The captions' sentences, compressed. */
  transcript: Uint8Array;
}

/** A document's id is its position in `entries`. */
export interface SearchIndex {
  entries: SearchEntry[];
  written: MiniSearch;
  /** Those of the terms of `written` that are in Devanagari. */
  writtenInHindi: string[];
  speech: CaptionIndex;
  transcripts: Uint8Array[];
  /** Groups of phrases that mean the same. */
  synonyms: string[][];
}

export const TEXT_INDEX_OPTIONS: Options = {
  fields: ['name', 'context', 'about'],
  tokenize: termsOf,
  processTerm: (term, field) => (field !== 'name' && STOP_WORDS.has(term) ? null : term),
  // A query arrives as terms already.
  searchOptions: {
    tokenize: (term) => [term],
    processTerm: (term) => term,
    boost: { name: 6, context: 1.5 },
  },
};

export const packSentences = (sentences: Sentence[]) => deflateRawSync(JSON.stringify(sentences));

export const unpackSentences = (packed: Uint8Array) =>
  JSON.parse(String(inflateRawSync(packed))) as Sentence[];

function* spokenIn(documents: SearchDocument[]) {
  for (const { transcript } of documents)
    yield unpackSentences(transcript)
      .map(({ text }) => text)
      .join(' ');
}

export const hindiTermsIn = ({ index }: AsPlainObject) => index.map(([term]) => term).filter(isDevanagari);

export function buildIndex(documents: SearchDocument[], synonyms: string[][] = []): SearchIndex {
  const written = new MiniSearch(TEXT_INDEX_OPTIONS);
  written.addAll(documents.map(({ entry: { name }, context, about }, id) => ({ id, name, context, about })));
  return {
    entries: documents.map(({ entry }) => entry),
    written,
    writtenInHindi: hindiTermsIn(written.toJSON()),
    speech: buildCaptionIndex(spokenIn(documents)),
    transcripts: documents.map(({ transcript }) => transcript),
    synonyms,
  };
}
