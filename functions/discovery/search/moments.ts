import type { Sentence } from '#shared/content/media/transcript';
import { type SearchIndex, unpackSentences } from './engine';
import type { SearchHit } from './rank';
import { termOf, termsOf, WORD } from './terms';

/** How many words a snippet shows, around the first that matched. */
const SNIPPET_WORDS = 40;

/** A sentence's score for each query word that it contains, and for each adjacent pair in typed order. */
const WEIGHTS = { inName: 1, notInName: 10, pair: 2 };

function excerpt(text: string, matching: Set<string>) {
  const words = [...text.matchAll(WORD)];
  const isMatch = ([word]: RegExpExecArray) => matching.has(termOf(word));
  const from = Math.max(
    0,
    Math.min(words.findIndex(isMatch) - SNIPPET_WORDS / 2, words.length - SNIPPET_WORDS),
  );
  const shown = words.slice(from, from + SNIPPET_WORDS);
  const [start, end] = [from > 0 ? shown[0]?.index : undefined, words[from + SNIPPET_WORDS]?.index];
  return {
    text: (start ? '…' : '') + text.slice(start, end).trimEnd() + (end ? '…' : ''),
    words: [...new Set(shown.filter(isMatch).map(([word]) => word))],
  };
}

const pairsIn = (terms: string[]) => terms.slice(1).map((term, at) => `${terms[at]} ${term}`);

/**
 * The caption sentence that best matches a query, if some query word is only in the captions. Words not in
 * the lecture's name weigh most, since the name shows the rest. `isPhrase` means an exact phrase match.
 */
export function findBestSentence({ transcripts }: SearchIndex, { entry, place, held, words }: SearchHit) {
  const transcript = transcripts[place];
  if (!transcript || held.every(({ isWritten }) => isWritten[place])) return undefined;
  const [named, pairs] = [termsOf(entry.name), pairsIn(words)];
  const sought = held.map(({ terms }) => ({
    terms: new Set(terms),
    weight: terms.some((term) => named.includes(term)) ? WEIGHTS.inName : WEIGHTS.notInName,
  }));
  let best: { sentence: Sentence; score: number; isPhrase: boolean } | undefined;
  for (const sentence of unpackSentences(transcript)) {
    const said = termsOf(sentence.text);
    const weights = sought.flatMap(({ terms, weight }) =>
      said.some((term) => terms.has(term)) ? weight : [],
    );
    if (weights.length === 0) continue;
    const saidPairs = pairsIn(said);
    const pairCount = pairs.filter((pair) => saidPairs.includes(pair)).length;
    const score = weights.reduce((sum, weight) => sum + weight, pairCount * WEIGHTS.pair);
    if (score > (best?.score ?? 0))
      best = { sentence, score, isPhrase: pairCount > 0 && pairCount === pairs.length };
    if (weights.length === sought.length && pairCount === pairs.length) break;
  }
  const matching = new Set(held.flatMap(({ terms }) => terms));
  return (
    best && {
      seconds: Math.floor(best.sentence.start),
      isPhrase: best.isPhrase,
      ...excerpt(best.sentence.text, matching),
    }
  );
}
