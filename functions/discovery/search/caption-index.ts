import SearchableMap from 'minisearch/SearchableMap';
import { STOP_WORDS, termsOf } from './terms';

/**
 * An inverted index of the captions. MiniSearch keeps an object per term and document, which is millions for
 * a few thousand lectures, so only its dictionary is used here and the postings are packed into one array.
 */
export interface CaptionIndex {
  /** Each term's range within `postings`. */
  terms: SearchableMap<[from: number, to: number]>;
  /** A document's id times 256, plus the term's frequency in it. */
  postings: Uint32Array;
  /** For each document, its number of distinct terms relative to the average. */
  lengths: number[];
}

export interface TermExpansion {
  prefix?: boolean;
  fuzzy?: number;
}

const MAX_COUNT = 255;

/** MiniSearch's own BM25+ parameters and weights, so that captions and written text score alike. */
const [K, B, D] = [1.2, 0.7, 0.5];
const [PREFIX_WEIGHT, FUZZY_WEIGHT] = [0.375, 0.45];

export function buildCaptionIndex(texts: Iterable<string>): CaptionIndex {
  const lists = new Map<string, number[]>();
  const sizes: number[] = [];
  for (const text of texts) {
    const counts = new Map<string, number>();
    for (const term of termsOf(text))
      if (!STOP_WORDS.has(term)) counts.set(term, (counts.get(term) ?? 0) + 1);
    for (const [term, count] of counts) {
      const list = lists.get(term) ?? [];
      list.push(sizes.length * (MAX_COUNT + 1) + Math.min(count, MAX_COUNT));
      lists.set(term, list);
    }
    sizes.push(counts.size);
  }

  const postings = new Uint32Array(sizes.reduce((sum, size) => sum + size, 0));
  const terms: CaptionIndex['terms'] = new SearchableMap();
  let filled = 0;
  for (const [term, list] of lists) {
    postings.set(list, filled);
    terms.set(term, [filled, (filled += list.length)]);
  }
  const average = postings.length / (sizes.filter(Boolean).length || 1) || 1;
  return { terms, postings, lengths: sizes.map((size) => size / average) };
}

function expandTerm({ terms }: CaptionIndex, word: string, { prefix, fuzzy }: TermExpansion) {
  const weights = new Map<string, number>();
  for (const [term, [, edits]] of fuzzy ? terms.fuzzyGet(word, fuzzy) : [])
    weights.set(term, (FUZZY_WEIGHT * term.length) / (term.length + edits));
  for (const term of prefix ? terms.atPrefix(word).keys() : [])
    weights.set(term, (PREFIX_WEIGHT * term.length) / (term.length + 0.3 * (term.length - word.length)));
  if (terms.has(word)) weights.set(word, 1);
  return weights;
}

/** Adds a word's caption score to each document's score, and returns the terms that it matched. */
export function scoreCaptions(
  speech: CaptionIndex,
  word: string,
  reach: TermExpansion,
  scores: Float32Array,
) {
  const weights = expandTerm(speech, word, reach);
  for (const [term, weight] of weights) {
    const own = speech.postings.subarray(...(speech.terms.get(term) ?? [0, 0]));
    const rarity = Math.log(1 + (scores.length - own.length + 0.5) / (own.length + 0.5));
    for (const posting of own) {
      const place = posting >>> 8;
      const count = posting & MAX_COUNT;
      const saturated = (count * (K + 1)) / (count + K * (1 - B + B * (speech.lengths[place] ?? 1)));
      scores[place] = (scores[place] ?? 0) + weight * rarity * (D + saturated);
    }
  }
  return [...weights.keys()];
}
