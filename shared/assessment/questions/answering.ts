/** Showing and judging a question, whatever its kind. */
import { t } from '../../text/messages';
import { isAnswered, type Outcome, type QuestionKind } from '../grading/marking';
import { type ClientAnswerKey, letterAt } from './keys';
import { rulesOf } from './kinds';
import type { AnswerBy, KindRules, QuestionContent, StoredAnswer } from './kinds/rules';
import { translatePart } from './translation';

/** How one student is shown a question. */
export interface Layout {
  answerForm: KindRules['answerForm'];
  /** In the order shown, each with the id that the student sees and the index that is stored. */
  options: { id: string; index: number }[];
}

type KeyOfKind<Id> = ClientAnswerKey<Id> & { kind: QuestionKind };

/** The question without its key. Each field is listed, so that no part of the key can leak. */
export function showQuestion(question: QuestionContent, { options }: Layout) {
  const { kind, text, format, passage, passageFormat, caseSensitive, translation } = question;
  const texts = rulesOf(question).optionsOf(question);
  const prompts = rulesOf(question).promptsOf?.(question);
  const shown =
    texts.length > 0 ? options.map(({ id, index }) => ({ id, text: texts[index] ?? '' })) : undefined;
  return {
    kind,
    text,
    format,
    passage,
    passageFormat,
    caseSensitive,
    prompts,
    options: shown,
    translation: translation && {
      language: translation.language,
      text: translation.text,
      passage: translation.passage,
      prompts: prompts?.map((prompt) => translatePart(translation, prompt)),
      options: shown?.map((option) => ({ id: option.id, text: translatePart(translation, option.text) })),
    },
  };
}

/** The key and the solution, to add to `showQuestion` once the student has answered. */
export function showKey(question: QuestionContent, { options }: Layout) {
  const { marksToAll, solution, solutionFormat } = question;
  const idOf = (index: number) => options.find((option) => option.index === index)?.id ?? '';
  return {
    ...rulesOf(question).keyOf(question, idOf),
    marksToAll,
    solution,
    solutionFormat,
    translatedSolution: question.translation?.solution,
  };
}

/** Judges an answer by a key that names its options in the same way, as a client's answer and `showKey` do. */
export function outcomeOf<Id>(key: KeyOfKind<Id>, answer: AnswerBy<Id> = null): Outcome {
  if (key.marksToAll) return 'right';
  if (answer === null || !isAnswered(answer)) return 'left';
  return rulesOf(key).isRight(key, answer) ? 'right' : 'wrong';
}

const storedKeyOf = (question: QuestionContent): KeyOfKind<number> => ({
  ...rulesOf(question).keyOf(question, (index) => index),
  kind: question.kind,
  marksToAll: question.marksToAll,
});

export const judgeStoredAnswer = (question: QuestionContent, answer?: StoredAnswer) =>
  outcomeOf(storedKeyOf(question), answer);

/** An answer in words, in the question's format. Empty if there is none. */
export const describeAnswer = (question: QuestionContent, answer: StoredAnswer = null) =>
  answer === null ? '' : rulesOf(question).describeAnswer(question, answer);

/** What is wrong in a wrong answer, in the question's format, so that it compares across versions. */
export const mistakesIn = (question: QuestionContent, answer: StoredAnswer = null) =>
  answer === null
    ? []
    : (rulesOf(question).mistakesIn?.(question, answer) ?? [describeAnswer(question, answer)]);

/** Each right answer in short, such as `A, C` or `4.4 to 4.6`. */
export const keyTexts = <Id>(key: KeyOfKind<Id>, letterOf: (id: Id) => string) =>
  key.marksToAll ? [] : rulesOf(key).keyTexts(key, letterOf);

/** Joins keys of which any one is right. */
export const eitherOf = (keys: string[]) => keys.join(` ${t('or')} `);

export const describeKey = (question: QuestionContent) =>
  question.marksToAll ? t('Marks to all') : eitherOf(keyTexts(storedKeyOf(question), letterAt));
