import { type TermExpansion, scoreCaptions } from './caption-index';
import type { SearchIndex } from './engine';
import { findHindiTerms } from './hindi';
import { findAbbreviated } from './initials';
import { STOP_WORDS } from './terms';

const MIN_PART = 3;
const MAX_COMPOUND = 20;

/** Below the score for a word in a name, and above that for a word spoken a few times. */
const ABBREVIATION_SCORE = 12;

/** A Hindi term counts for less if it only begins with the word's sound, or if the word is also found as typed. */
const SOUND_WEIGHTS = { begun: 0.375, besideTyped: 0.2 };

/** Where one query word was found. Both arrays are indexed by document id. */
export interface WordMatch {
  scores: Float32Array;
  isWritten: Uint8Array;
  /** The index terms that the word matched. */
  terms: string[];
  /** The word is Hindi in Latin letters. */
  isRomanized?: boolean;
}

export interface MatchOptions {
  namesOnly?: boolean;
  minPrefix: number;
}

function lookUpTerm(
  index: SearchIndex,
  word: string,
  { namesOnly }: MatchOptions,
  reach: TermExpansion = {},
): WordMatch | undefined {
  const [scores, isWritten] = [new Float32Array(index.entries.length), new Uint8Array(index.entries.length)];
  const terms = new Set(namesOnly ? [] : scoreCaptions(index.speech, word, reach, scores));
  for (const result of index.written.search(word, { ...reach, ...(namesOnly && { fields: ['name'] }) })) {
    const place = result.id as number;
    scores[place] = (scores[place] ?? 0) + result.score;
    isWritten[place] = 1;
    for (const term of result.terms) terms.add(term);
  }
  const abbreviated = reach.fuzzy ? [] : findAbbreviated(index, word);
  for (const place of abbreviated) {
    scores[place] = (scores[place] ?? 0) + ABBREVIATION_SCORE;
    isWritten[place] = 1;
  }
  return terms.size + abbreviated.length > 0 ? { scores, isWritten, terms: [...terms] } : undefined;
}

function mergeMatches(a: WordMatch, b: WordMatch, score: (a: number, b: number) => number): WordMatch {
  return {
    scores: a.scores.map((own, place) => score(own, b.scores[place] ?? 0)),
    isWritten: a.isWritten.map((own, place) => own | (b.isWritten[place] ?? 0)),
    terms: [...a.terms, ...b.terms],
  };
}

function matchSplitWord(index: SearchIndex, word: string, scope: MatchOptions) {
  const cuts = word.length > MAX_COMPOUND ? 0 : Math.max(0, word.length - 2 * MIN_PART + 1);
  return Array.from({ length: cuts }, (_, cut) => {
    const first = lookUpTerm(index, word.slice(0, MIN_PART + cut), scope);
    const second = first && lookUpTerm(index, word.slice(MIN_PART + cut), scope);
    const both = second && mergeMatches(first, second, (a, b) => (a && b ? (a + b) / 2 : 0));
    return both?.scores.some(Boolean) ? both : undefined;
  });
}

function bestOf(matches: (WordMatch | undefined)[]) {
  const [first, ...others] = matches.filter((match) => !!match);
  return first && others.reduce((best, match) => mergeMatches(best, match, Math.max), first);
}

function matchTerms(index: SearchIndex, terms: string[], scope: MatchOptions, weight: number) {
  const match = bestOf(terms.map((term) => lookUpTerm(index, term, scope)));
  return match && { ...match, scores: match.scores.map((score) => score * weight) };
}

/** The documents that match one query word: exactly, as a prefix, split in two, joined to a neighbour, or by its sound. */
export function matchWord(
  index: SearchIndex,
  words: string[],
  place: number,
  scope: MatchOptions,
): WordMatch | undefined {
  const [before, word = '', after] = [words[place - 1], words[place], words[place + 1]];
  const isFiller = STOP_WORDS.has(word) && words.length > 1;
  const typed = bestOf([
    lookUpTerm(index, word, scope, { prefix: !isFiller && word.length >= scope.minPrefix }),
    ...matchSplitWord(index, word, scope),
    before ? lookUpTerm(index, before + word, scope) : undefined,
    after ? lookUpTerm(index, word + after, scope) : undefined,
  ]);
  if (isFiller) return typed;

  const { whole, begun } = findHindiTerms(index, word, scope.minPrefix);
  const weight = typed ? SOUND_WEIGHTS.besideTyped : 1;
  const sounded = matchTerms(index, whole, scope, weight);
  // Fuzzy matching is only for a word with no other match. Two swapped letters count as two edits.
  const isFuzzy = !typed && !sounded && word.length >= 4;
  const match = bestOf([
    typed,
    sounded,
    typed && !scope.namesOnly ? undefined : matchTerms(index, begun, scope, SOUND_WEIGHTS.begun * weight),
    isFuzzy ? lookUpTerm(index, word, scope, { fuzzy: word.length >= 6 ? 2 : 1 }) : undefined,
  ]);
  return match && { ...match, isRomanized: !!sounded };
}
