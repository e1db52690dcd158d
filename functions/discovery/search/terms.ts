import { foldForSearch } from '#shared/discovery/search/rules';

/** A trailing `++` or `#` is part of a word, so that C, C++ and C# stay distinct. So is an inner apostrophe. */
export const WORD = /[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}]|\u200c|\u200d|['’](?=\p{L}))*(?:\+\+|#)?/gu;

/** Increment on any change to this file or the index's fields; the next task then rebuilds the index. */
export const INDEX_FORMAT = 3;

/** English plurals only. Prefix search finds other endings, and a full stemmer would break prefixes. */
const singular = (word: string) =>
  word.length < 4
    ? word
    : word
        .replace(/(?<=..)ies$/, 'y')
        .replace(/(?<=ss|x|(?<!ca)ch|sh|^bus|^gas)es$/, '')
        .replace(/(?<![sui]|^ga)s$/, '');

const MAX_CACHED_TERMS = 100_000;
const termCache = new Map<string, string>();

/** Memoized, since captions repeat their words and folding is most of the cost of indexing them. */
export function termOf(word: string) {
  let term = termCache.get(word);
  if (term !== undefined) return term;
  if (termCache.size === MAX_CACHED_TERMS) termCache.clear();
  termCache.set(word, (term = singular(foldForSearch(word))));
  return term;
}

export const termsOf = (text: string) => (text.match(WORD) ?? []).map(termOf);

/** Not indexed in captions and never required of a result. Names keep them: "AND gate", "for loop". */
export const STOP_WORDS = new Set(
  `a an and are as at be but by can do does for from has have how i if in into is it its me my not of on or so
    that the their then there these they this to was we were what when where which who why will with you your
    और का की के को में से पर है हैं था थी यह ये वह एक कि भी तो क्या कैसे`
    .split(/\s+/)
    .map(termOf),
);
