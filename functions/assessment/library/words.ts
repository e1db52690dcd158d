import { distance } from 'fastest-levenshtein';
import { questionTexts } from '#shared/assessment/questions/question';
import { documentText } from '#shared/text/document';
import type { FormattedText } from '#shared/text/formats';
import { parseText } from '#shared/text/parse';
import type { Question } from '../questions';

/** Bounds the search index, which is in memory: 100,000 questions at this length are 150 MB. */
const MAX_WORDS_LENGTH = 1500;

const MAX_CHANGED_SHARE = 0.15;
const TYPO_DISTANCE = 2;

/** A word that more questions than this hold says too little about which of them is meant. */
const COMMON_WORD_COUNT = 200;
const RARE_WORDS_USED = 8;
const CANDIDATES_COMPARED = 3;

export const splitWords = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** Stands between a question's own words and its passage's. */
const PASSAGE_MARK = ' ¶ ';

const bounded = (words: string) => Array.from(words).slice(0, MAX_WORDS_LENGTH).join('');

function distinctWords(texts: FormattedText[]) {
  const words = new Set(splitWords(texts.map((each) => documentText(parseText(each))).join(' ')));
  return [...words].join(' ');
}

/** The different words of a question and its options, and then of its passage, in order and in lower case. */
export function wordsOf(question: Question) {
  const { passage, passageFormat } = question;
  const own = distinctWords(
    questionTexts({ ...question, passage: undefined, solution: undefined, translation: undefined }),
  );
  const words = passage
    ? own + PASSAGE_MARK + distinctWords([{ text: passage, format: passageFormat }])
    : own;
  return bounded(words);
}

const TRANSLATION_MARK = ' ‖ ';

/** `wordsOf`, and then the words of the translation, which a search finds but no comparison counts. */
export function searchWordsOf(question: Question) {
  const { translation } = question;
  if (!translation) return wordsOf(question);
  const { text, passage = '', parts = [] } = translation;
  const translated = distinctWords([
    ...[{ text }, ...parts].map((part) => ({ text: part.text, format: question.format })),
    { text: passage, format: question.passageFormat },
  ]);
  return wordsOf(question) + TRANSLATION_MARK + bounded(translated);
}

/** The `wordsOf` within a result of `searchWordsOf`. */
export const ownWordsIn = (words: string) => words.split(TRANSLATION_MARK, 1)[0] ?? '';

function differsLittle(a: string, b: string) {
  const allowed = Math.max(TYPO_DISTANCE, MAX_CHANGED_SHARE * Math.max(a.length, b.length));
  return Math.abs(a.length - b.length) <= allowed && distance(a, b) <= allowed;
}

/**
 * Whether two results of `wordsOf` differ by no more than a correction would. A passage is compared on its own, or
 * it would make all the questions on it alike.
 */
export function isNear(a: string, b: string) {
  const [[ownA = '', passageA], [ownB = '', passageB]] = [a.split(PASSAGE_MARK), b.split(PASSAGE_MARK)];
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
  const [matches, taken] = [sought.map((): string | undefined => undefined), new Set<string>()];
  for (const { at, id } of pairs.toSorted((a, b) => a.gap - b.gap)) {
    if (matches[at] || taken.has(id)) continue;
    matches[at] = id;
    taken.add(id);
  }
  return matches;
}
