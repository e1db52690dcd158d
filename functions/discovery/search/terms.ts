import { fold, WORD } from '#shared/discovery/search/rules';

/** Raise it with any change here or to the index's fields, and the next task indexes everything again. */
export const INDEX_FORMAT = 3;

/** English plurals only. A prefix finds the other endings, and a full stemmer would break prefixes. */
const singular = (word: string) =>
  word.length < 4
    ? word
    : word
        .replace(/(?<=..)ies$/, 'y')
        .replace(/(?<=ss|x|(?<!ca)ch|sh|^bus|^gas)es$/, '')
        .replace(/(?<![sui]|^ga)s$/, '');

const MAX_REMEMBERED = 100_000;
const remembered = new Map<string, string>();

/** Remembered, since speech repeats its words and folding is most of the cost of reading it. */
export function termOf(word: string) {
  let term = remembered.get(word);
  if (term !== undefined) return term;
  if (remembered.size === MAX_REMEMBERED) remembered.clear();
  remembered.set(word, (term = singular(fold(word))));
  return term;
}

export const termsOf = (text: string) => (text.match(WORD) ?? []).map(termOf);

/** Left out of captions, and never required of a result. Names keep them: "AND gate", "for loop". */
export const FILLERS = new Set(
  termsOf(`a an and are as at be but by can do does for from has have how i if in into is it its me my not of on or so
    that the their then there these they this to was we were what when where which who why will with you your
    और का की के को में से पर है हैं था थी यह ये वह एक कि भी तो क्या कैसे`),
);
