import { questionTexts } from '#shared/assessment/questions/question';
import { documentText } from '#shared/text/document';
import type { FormattedText } from '#shared/text/formats';
import { parseText } from '#shared/text/parse';
import type { Question } from '../questions';

/** Bounds the search index, which is in memory: 100,000 questions at this length are 150 MB. */
const MAX_WORDS_LENGTH = 1500;

export const splitWords = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** Stands between a question's own words and its passage's. */
export const PASSAGE_MARK = ' ¶ ';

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
