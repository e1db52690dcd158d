import type { SearchIndex } from './engine';
import { STOP_WORDS, termsOf } from './terms';

const MAX_INITIALS = 6;

const initialOf = (term: string) => term.charAt(0);

/** `bst` for "Binary Search Trees", `kmap` for "Karnaugh Maps", and `cpp` for "C++". */
function shortFormsOf(name: string) {
  const terms = termsOf(name).filter((term) => /^[a-z]/.test(term));
  const words = terms.filter((term) => !STOP_WORDS.has(term));
  // Two initials match too many word pairs, so they count only if they cover the whole name.
  const runs = [terms, words].flatMap((list) =>
    list.flatMap((_, from) =>
      Array.from({ length: MAX_INITIALS - 1 }, (__, extra) => list.slice(from, from + 2 + extra)).filter(
        (run) => run.length > 2 || (run.length === 2 && list.length === 2),
      ),
    ),
  );
  return new Set([
    ...runs.map((run) => run.map(initialOf).join('')),
    ...words.slice(1).map((word, at) => initialOf(words[at] ?? '') + word),
    ...words.flatMap((word) => (/[+#]$/.test(word) ? word.replaceAll('+', 'p').replace('#', 'sharp') : [])),
  ]);
}

const shortFormCache = new WeakMap<SearchIndex, Map<string, number[]>>();

function listShortForms({ entries }: SearchIndex) {
  const places = new Map<string, number[]>();
  for (const [place, { name }] of entries.entries()) {
    for (const form of shortFormsOf(name)) {
      const list = places.get(form) ?? [];
      list.push(place);
      places.set(form, list);
    }
  }
  return places;
}

/** The ids of the documents whose names a word abbreviates. */
export function findAbbreviated(index: SearchIndex, word: string) {
  const places = shortFormCache.get(index) ?? listShortForms(index);
  shortFormCache.set(index, places);
  return (!STOP_WORDS.has(word) && places.get(word)) || [];
}
