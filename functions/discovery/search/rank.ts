import type { SearchKind } from '#shared/discovery/search/rules';
import { ROMAN_FILLERS } from '#shared/text/sound-key';
import type { SearchEntry, SearchIndex } from './engine';
import { type WordMatch, matchWord, type MatchOptions } from './match';
import { queryVariants } from './synonyms';
import { STOP_WORDS, termsOf } from './terms';

const MAX_WORDS = 10;

/** Notes, slides and the quiz share their chapter's name, and would crowd out its lectures. */
const WEIGHTS: Record<SearchKind, number> = {
  course: 1.6,
  lecture: 1.3,
  test: 1,
  notes: 0.7,
  quiz: 0.65,
  slides: 0.6,
};

export interface SearchHit {
  entry: SearchEntry;
  place: number;
  /** One match for each query word that the document contains. */
  held: WordMatch[];
  /** The terms of the query variant (as typed, or with a synonym) that found the document. */
  words: string[];
  score: number;
}

type EntryFilter = (entry: SearchEntry) => boolean;

/** Documents with every non-stop word or, failing that, those with the most, provided it is over half. */
function rankVariant(index: SearchIndex, words: string[], wanted: EntryFilter, scope: MatchOptions) {
  const matches = words.map((_, place) => matchWord(index, words, place, scope));
  // In an English query, `ke` may be kinetic energy.
  const isHindi = words.some((word, place) => !ROMAN_FILLERS.has(word) && matches[place]?.isRomanized);
  const isFiller = (word = '') => STOP_WORDS.has(word) || (isHindi && ROMAN_FILLERS.has(word));
  const onlyFillers = words.every(isFiller);
  const required = matches.filter((_, place) => onlyFillers || !isFiller(words[place]));
  const found = required.filter((match) => !!match);

  let best: SearchHit[] = [];
  let most = Math.floor(required.length / 2) + 1;
  index.entries.forEach((entry, place) => {
    const held = found.filter(({ scores }) => scores[place]);
    if (held.length < most || !wanted(entry)) return;
    if (held.length > most) [best, most] = [[], held.length];
    const score = matches.reduce((sum, match) => sum + (match?.scores[place] ?? 0), 0);
    best.push({ entry, place, held, words, score: score * WEIGHTS[entry.kind] });
  });
  return { hits: best, isWhole: most >= required.length };
}

/** Best first, over the query as typed and its synonym variants. */
export function rankDocuments(
  index: SearchIndex,
  query: string,
  wanted: EntryFilter,
  scope: MatchOptions = { minPrefix: 3 },
): SearchHit[] {
  const found = queryVariants(termsOf(query).slice(0, MAX_WORDS), index.synonyms).map((words) =>
    rankVariant(index, words.slice(0, MAX_WORDS), wanted, scope),
  );
  const whole = found.filter(({ hits, isWhole }) => isWhole && hits.length > 0);
  const sorted = (whole.length > 0 ? whole : found.slice(0, 1))
    .flatMap(({ hits }) => hits)
    .toSorted((a, b) => b.score - a.score);
  const listed = new Set<number>();
  return sorted.filter(({ place }) => !listed.has(place) && listed.add(place));
}
