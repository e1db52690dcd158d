import { judgeAnswer } from '../../grading/marking';
import { acceptedKeys, keyByIndex, letterAt, rightOptionSets, toClientAnswerKey } from '../keys';
import { hasFixedOptionOrder } from '../option-order';
import { type KindRules, listIn, type QuestionContent } from './rules';

const optionsOf = ({ options = [] }: QuestionContent) => options.map(({ text }) => text);

/** Single and multiple choice, which differ only in how many options a student can tick. */
export const choice: KindRules = {
  answerForm: 'set',
  optionsOf,
  isShuffled: (question, { shuffleOptions }) => !!shuffleOptions && !hasFixedOptionOrder(question),
  partsOf: (question) => optionsOf(question).map((text, at) => ({ text, name: `option ${letterAt(at)}` })),
  mapParts: ({ options }, change) => ({
    options: options?.map((option) => ({ ...option, text: change(option.text) })),
  }),
  keyOf: toClientAnswerKey,
  isRight: (key, answer) => acceptedKeys(key).some((each) => judgeAnswer(each, listIn(answer)) === 'right'),
  keyTexts: (key, letterOf) => rightOptionSets(key).map((set) => set.map(letterOf).toSorted().join(', ')),
  describeAnswer: (question, answer) =>
    optionsOf(question)
      .filter((_, at) => listIn(answer).includes(at))
      .join(', '),
  mistakesIn(question, answer) {
    const accepted = rightOptionSets(keyByIndex(question)).flat();
    return optionsOf(question).filter((_, at) => listIn(answer).includes(at) && !accepted.includes(at));
  },
};
