import { deflateRawSync, inflateRawSync } from 'node:zlib';
import MiniSearch, { type Options } from 'minisearch';
import type { Sentence } from '#shared/content/media/transcript';
import type { SearchResult } from '#shared/discovery/search/api';
import { indexSpeech, type Speech } from './speech';
import { FILLERS, termsOf } from './terms';

/** What a search result shows, and the keys of its caption files. */
export interface Entry extends Omit<SearchResult, 'moment' | 'isSpoken'> {
  captionKeys: string[];
}

export interface Document {
  entry: Entry;
  /** Searchable text on where the item belongs and what kind it is. */
  context: string;
  about?: string;
  /** The captions' sentences, compressed. */
  transcript: Uint8Array;
}

/** A document's id is its position in `entries`. */
export interface SearchIndex {
  entries: Entry[];
  written: MiniSearch;
  speech: Speech;
  transcripts: Uint8Array[];
  /** Groups of phrases that mean the same. */
  synonyms: string[][];
}

export const WRITTEN: Options = {
  fields: ['name', 'context', 'about'],
  tokenize: termsOf,
  processTerm: (term, field) => (field !== 'name' && FILLERS.has(term) ? null : term),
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

function* spokenIn(documents: Document[]) {
  for (const { transcript } of documents)
    yield unpackSentences(transcript)
      .map(({ text }) => text)
      .join(' ');
}

export function buildIndex(documents: Document[], synonyms: string[][] = []): SearchIndex {
  const written = new MiniSearch(WRITTEN);
  written.addAll(documents.map(({ entry: { name }, context, about }, id) => ({ id, name, context, about })));
  return {
    entries: documents.map(({ entry }) => entry),
    written,
    speech: indexSpeech(spokenIn(documents)),
    transcripts: documents.map(({ transcript }) => transcript),
    synonyms,
  };
}
