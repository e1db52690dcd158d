import { keyTexts } from '#shared/assessment/questions/answering';
import { acceptedKeys, keyByIndex } from '#shared/assessment/questions/keys';
import {
  type ChoiceQuestion,
  MAX_MAGNITUDE,
  type Question,
  type QuestionOfKind,
  type StoredKey,
} from '#shared/assessment/questions/question';
import { byKind } from '#shared/by-kind';
import { Unreadable } from '../../../platform/file-problems';
import { readKey } from '../formats/key';
import { optionNumber } from './choice';
import { keysBesides, type KindHandler } from './handler';

function checkRange([least, greatest]: readonly [number, number]) {
  const isHeld = (end: number) =>
    Math.abs(end) <= MAX_MAGNITUDE && (end === 0 || Math.abs(end) >= 1 / MAX_MAGNITUDE);
  if (!isHeld(least) || !isHeld(greatest))
    throw new Unreadable('The answer is too large or too small a number. Ask for it in another unit.');
  if (least > greatest)
    throw new Unreadable(`The range runs backwards. Write it as ${greatest} to ${least}.`);
}

function correctNumeric(asked: QuestionOfKind<'numeric'>, current: Question): Question | undefined {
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
    short: () => undefined,
    matching: () => undefined,
    ordering: () => undefined,
  });
}

export const numeric: KindHandler<QuestionOfKind<'numeric'>> = {
  read: readKey,
  fromEdited(edited) {
    const { range } = keyByIndex(edited);
    return {
      kind: 'numeric',
      range: edited.marksToAll ? undefined : range,
      alsoAccepted: keysBesides({ range }, edited),
    };
  },
  check(question) {
    for (const key of acceptedKeys(keyByIndex(question))) {
      if (!('range' in key)) throw new Unreadable('Give the right answer as a number.');
      checkRange(key.range);
    }
  },
  cellsOf: (question) => ({
    answer: question.marksToAll
      ? 'MTA'
      : keyTexts({ ...keyByIndex(question), kind: 'numeric' }, String).join(' OR '),
  }),
  correct: correctNumeric,
};
