import SearchableMap from 'minisearch/SearchableMap';
import { isDevanagari, soundKey } from '#shared/text/sound-key';
import type { SearchIndex } from './engine';

/** Each costs a look-up. */
const MAX_TERMS = 12;

const dictionaries = new WeakMap<SearchIndex, SearchableMap<string[]>>();

/** Made on first use from the terms that the index has anyway, so its file holds nothing more. */
function dictionaryOf(index: SearchIndex) {
  const known = dictionaries.get(index);
  if (known) return known;
  const dictionary = new SearchableMap<string[]>();
  for (const term of new Set([
    ...index.writtenInHindi,
    ...[...index.speech.terms.keys()].filter(isDevanagari),
  ]))
    dictionary.fetch(soundKey(term), () => []).push(term);
  dictionaries.set(index, dictionary);
  return dictionary;
}

/** The index's Hindi terms that sound as a word in Latin letters does, and those that only begin so. */
export function findHindiTerms(index: SearchIndex, word: string, minPrefix: number) {
  const dictionary = dictionaryOf(index);
  const key = soundKey(word);
  if (!/^[a-z]{2,}$/.test(word) || dictionary.size === 0) return { whole: [], begun: [] };
  // The last letter of `itihas` has been taken for an English plural.
  const keys = new Set([key, ...(word.length > 3 ? [soundKey(`${word}s`)] : [])]);
  const whole = [...keys].flatMap((each) => dictionary.get(each) ?? []);
  const begun = key.length < minPrefix ? [] : [...dictionary.atPrefix(key).values()].flat();
  return {
    whole: whole.slice(0, MAX_TERMS),
    begun: begun
      .filter((term) => !whole.includes(term))
      .toSorted((a, b) => a.length - b.length)
      .slice(0, MAX_TERMS),
  };
}
