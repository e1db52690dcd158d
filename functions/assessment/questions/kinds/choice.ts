import { MAX_OPTIONS } from '#shared/assessment/grading/attempts';
import type { AnswerKey } from '#shared/assessment/grading/marking';
import { judgeStoredAnswer, keyTexts } from '#shared/assessment/questions/answering';
import { acceptedKeys, keyByIndex, letterAt } from '#shared/assessment/questions/keys';
import type { ChoiceQuestion, Question } from '#shared/assessment/questions/question';
import { byKind } from '#shared/by-kind';
import { documentText } from '#shared/text/document';
import { parseText } from '#shared/text/parse';
import { readTypedNumber } from '#shared/typed-number';
import { Unreadable } from '../../../platform/file-problems';
import { interpretAnswer } from '../formats/choices';
import { readKey } from '../formats/key';
import { LETTERS } from '../formats/question';
import { namedOption } from '../formats/texts';
import { keysBesides, type KindHandler, requireDistinct } from './handler';

function checkOptions(options: ChoiceQuestion['options']) {
  if (options.length < 2 || options.length > MAX_OPTIONS) {
    throw new Unreadable(`A question has 2 to ${MAX_OPTIONS} options, and this one has ${options.length}.`);
  }
  if (options.some(({ text }) => !text))
    throw new Unreadable('An option is empty. Fill it in, or remove it.');
  requireDistinct(
    options.map(({ text }) => text),
    'options',
  );
}

function checkChoiceKey(key: AnswerKey<number>, { kind, options }: ChoiceQuestion) {
  if ('range' in key) throw new Unreadable('Give the right answer as options.');
  if (key.options.length === 0) throw new Unreadable('No option is marked as the right one.');
  if (new Set(key.options.filter((place) => options[place])).size < key.options.length)
    throw new Unreadable('An accepted answer names an option twice, or one that the question does not have.');
  if (kind === 'single' && key.options.length > 1)
    throw new Unreadable(
      'A single-choice question has one right option. Give any other as an answer that is also accepted.',
    );
}

/** Written so that it is unambiguous, whatever the options say. */
function answerOf(question: ChoiceQuestion) {
  const keys = keyTexts({ ...keyByIndex(question), kind: question.kind }, letterAt);
  const usual = question.marksToAll ? 'MTA' : keys.join(' OR ');
  const options = question.options.map(({ text }, at) =>
    namedOption(LETTERS[at] ?? '', { text, format: question.format }),
  );
  const isClear = (answer: string) =>
    interpretAnswer(answer, options).every(({ style }) => style === 'letter');
  if (isClear(usual)) return usual;
  let answer = question.marksToAll ? 'Marks to all' : `Option ${usual}`;
  while (!isClear(answer)) answer += '..';
  return answer;
}

/**
 * For each of `asked`, its index in `current`, or -1. Options go by their text. If as many are then left on each side,
 * those have been reworded, and go by their order.
 */
function matchOptions(asked: { text: string }[], current: { text: string }[]) {
  const byText = asked.map(({ text }) => current.findIndex((option) => option.text === text));
  const unmatched = [...current.keys()].filter((place) => !byText.includes(place));
  return asked.length === current.length
    ? byText.map((place) => (place >= 0 ? place : (unmatched.shift() ?? -1)))
    : byText;
}

export const optionNumber = ({ options, format }: ChoiceQuestion, place: number) =>
  readTypedNumber(documentText(parseText({ text: options[place]?.text ?? '', format })).trim());

function withKeys(choice: ChoiceQuestion, sets: number[][]): Question {
  // In a single-choice question students could not tick several, so any one option of a set is accepted.
  const [main, ...others] =
    choice.kind === 'single' ? [...new Set(sets.flat())].map((place) => [place]) : sets;
  return {
    ...choice,
    options: choice.options.map(({ text }, at) => ({ text, correct: !!main?.includes(at) })),
    alsoAccepted: others.length > 0 ? others.map((options) => ({ options })) : undefined,
    // No right answer was on offer.
    marksToAll: main ? undefined : true,
  };
}

function correctChoice(asked: ChoiceQuestion, current: Question) {
  function fromChoice(choice: ChoiceQuestion) {
    const places = matchOptions(asked.options, choice.options);
    const isReworded = !places.includes(-1);
    const { text, format, options } = isReworded
      ? { ...choice, options: places.flatMap((at) => choice.options[at] ?? []) }
      : asked;
    const sets = acceptedKeys(keyByIndex(choice))
      .map((key) =>
        ('options' in key ? key.options : []).map((place) => places.indexOf(place)).filter((at) => at >= 0),
      )
      .filter((set) => set.length > 0);
    return withKeys({ ...asked, text, format, options }, sets);
  }
  return byKind(current, {
    single: fromChoice,
    multiple: fromChoice,
    numeric(numeric) {
      const numbers = asked.options.map((_, place) => optionNumber(asked, place));
      if (numbers.every(Number.isNaN)) return undefined;
      const isRight = (number: number) => judgeStoredAnswer(numeric, number) === 'right';
      return withKeys(
        asked,
        numbers.flatMap((number, place) => (isRight(number) ? [[place]] : [])),
      );
    },
    short: () => undefined,
    matching: () => undefined,
    ordering: () => undefined,
  });
}

export const choice: KindHandler<ChoiceQuestion> = {
  read: readKey,
  fromEdited(edited) {
    const { kind, options = [], marksToAll } = edited;
    return {
      kind: kind === 'single' ? kind : 'multiple',
      options: options.map(({ text, correct }) => ({ text, correct: correct && !marksToAll })),
      alsoAccepted: keysBesides({ options: keyByIndex({ options }).correctOptions }, edited),
    };
  },
  check(question) {
    checkOptions(question.options);
    for (const key of acceptedKeys(keyByIndex(question))) checkChoiceKey(key, question);
  },
  cellsOf: (question) => ({ answer: answerOf(question), options: question.options.map(({ text }) => text) }),
  correct: correctChoice,
};
