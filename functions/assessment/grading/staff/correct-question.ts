import { gatePenaltyOf } from '#shared/assessment/grading/marking';
import { judgeStoredAnswer } from '#shared/assessment/questions/answering';
import { acceptedKeys, keyByIndex } from '#shared/assessment/questions/keys';
import type { ChoiceQuestion, StoredKey } from '#shared/assessment/questions/question';
import { byKind } from '#shared/by-kind';
import { documentText } from '#shared/text/document';
import { parseText } from '#shared/text/parse';
import { readTypedNumber } from '#shared/typed-number';
import type { Question } from '../../questions';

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

const optionNumber = ({ options, format }: ChoiceQuestion, place: number) =>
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
  });
}

function correctNumeric(
  asked: Extract<Question, { kind: 'numeric' }>,
  current: Question,
): Question | undefined {
  function fromChoice(choice: ChoiceQuestion) {
    const right = acceptedKeys(keyByIndex(choice)).flatMap((key) => ('options' in key ? key.options : []));
    const numbers = right.map((place) => optionNumber(choice, place));
    const [main, ...others] = numbers.map((number) => ({ range: [number, number] }) satisfies StoredKey);
    return numbers.some(Number.isNaN)
      ? undefined
      : {
          ...asked,
          range: main?.range,
          alsoAccepted: others.length > 0 ? others : undefined,
          marksToAll: choice.marksToAll,
        };
  }
  return byKind(current, {
    single: fromChoice,
    multiple: fromChoice,
    numeric: ({ text, format, range, alsoAccepted, marksToAll }) => ({
      ...asked,
      text,
      format,
      range,
      alsoAccepted,
      marksToAll,
    }),
  });
}

/**
 * The question as it was asked, marked as it is now. An attempt holds its answer by option index, so the kind and the
 * order of the options stay. Undefined if the kind has changed so much that the old answers cannot be judged.
 */
export function correctQuestion<Asked extends Question>(asked: Asked, current: Question): Asked | undefined {
  const keyed = byKind(asked as Question, {
    single: (single) => correctChoice(single, current),
    multiple: (multiple) => correctChoice(multiple, current),
    numeric: (numeric) => correctNumeric(numeric, current),
  });
  if (!keyed && !current.marksToAll) return undefined;
  const { marks, negativeMarks, solution, solutionFormat } = current;
  return {
    ...asked,
    ...(keyed ?? { marksToAll: true }),
    marks,
    negativeMarks: asked.kind === current.kind ? negativeMarks : gatePenaltyOf(current),
    solution,
    solutionFormat,
  };
}
