import { withLatinDigits } from '../../text/digits';

export const MAX_SPELLINGS = 20;
export const MAX_TYPED_LENGTH = 200;

/** Equal for two ways of typing the same answer. It forgives no wrong letter or digit. */
export function spellingKey(typed: string, caseSensitive = false) {
  // Unicode's compatibility forms would turn 10² into 102, so raised, lowered and fractional signs keep their own.
  const foldable = /[^\p{No}\p{Lm}\u2070-\u209f]+/gu;
  // Any space but one between two words, or within numbers, as in `1 1/2` and `1 .5`.
  const idleSpace = /(?!(?<=[\p{L}\p{M}]) \p{L}|(?<=[\p{N}.]) [\p{N}.]) /gu;
  const key = withLatinDigits(typed)
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(foldable, (part) => part.normalize('NFKC'))
    // Phones put these in for what was typed.
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐–—−]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(idleSpace, '');
  return caseSensitive ? key : key.toLowerCase();
}
