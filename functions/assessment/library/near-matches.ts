import { distance } from 'fastest-levenshtein';
import { PASSAGE_MARK } from './words';

const MAX_CHANGED_SHARE = 0.15;
const TYPO_DISTANCE = 2;

/** A word that more questions than this hold says too little about which of them is meant. */
const COMMON_WORD_COUNT = 200;
const RARE_WORDS_USED = 8;
const CANDIDATES_COMPARED = 3;

function differsLittle(a: string, b: string) {
  const allowed = Math.max(TYPO_DISTANCE, MAX_CHANGED_SHARE * Math.max(a.length, b.length));
  return Math.abs(a.length - b.length) <= allowed && distance(a, b) <= allowed;
}

/**
 * Whether two results of `wordsOf` differ by no more than a correction would. A passage is compared on its own, or
 * it would make all the questions on it alike.
 */
export function isNear(a: string, b: string) {
  const [ownA = '', passageA] = a.split(PASSAGE_MARK);
  const [ownB = '', passageB] = b.split(PASSAGE_MARK);
  return differsLittle(ownA, ownB) && (!passageA || !passageB || differsLittle(passageA, passageB));
}

const numbersIn = (words: string) => words.match(/\p{N}+/gu)?.join() ?? '';

/** Exams reuse a question with other numbers, and that makes it another question. */
export const hasSameNumbers = (a: string, b: string) => numbersIn(a) === numbersIn(b);

function indexByWord(sought: string[], known: ReadonlyMap<string, string>) {
  const holders = new Map(sought.flatMap((words) => words.split(' ')).map((word) => [word, [] as string[]]));
  for (const [id, words] of known) {
    for (const word of words.split(' ')) {
      const ids = holders.get(word);
      if (ids && ids.push(id) > COMMON_WORD_COUNT) holders.delete(word);
    }
  }
  return holders;
}

/**
 * For each of `sought`, the id in `known` that reads nearly the same, if any. No id is given twice. Only questions
 * that share rare words are compared, so the cost is linear in both.
 */
export function findNearMatches(sought: string[], known: ReadonlyMap<string, string>) {
  const holders = sought.length > 0 ? indexByWord(sought, known) : new Map<string, string[]>();
  const pairs = sought.flatMap((words, at) => {
    const rarest = words
      .split(' ')
      .map((word) => holders.get(word) ?? [])
      .filter((ids) => ids.length > 0)
      .toSorted((a, b) => a.length - b.length)
      .slice(0, RARE_WORDS_USED);
    const shared = new Map<string, number>();
    for (const id of rarest.flat()) shared.set(id, (shared.get(id) ?? 0) + 1);
    return [...shared]
      .toSorted(([, a], [, b]) => b - a)
      .slice(0, CANDIDATES_COMPARED)
      .filter(([id]) => isNear(words, known.get(id) ?? ''))
      .map(([id]) => ({ at, id, gap: distance(words, known.get(id) ?? '') }));
  });
  const matches = sought.map((): string | undefined => undefined);
  const taken = new Set<string>();
  for (const { at, id } of pairs.toSorted((a, b) => a.gap - b.gap)) {
    if (matches[at] || taken.has(id)) continue;
    matches[at] = id;
    taken.add(id);
  }
  return matches;
}
