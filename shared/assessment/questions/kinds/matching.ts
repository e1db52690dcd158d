import { isInKeyOrder, type KindRules, listIn, type QuestionContent } from './rules';

/** Sorted, so that an index says nothing of the key and outlasts a corrected pair. */
const optionsOf = ({ pairs = [], spareChoices = [] }: QuestionContent) =>
  [...new Set([...pairs.map(({ right }) => right), ...spareChoices])].toSorted();

const promptsOf = ({ pairs = [] }: QuestionContent) => pairs.map(({ left }) => left);

function pairsIn(question: QuestionContent, answer: number[]) {
  const options = optionsOf(question);
  return (question.pairs ?? []).flatMap(({ left, right }, at) => {
    const chosen = options[answer[at] ?? -1];
    return chosen === undefined ? [] : { words: `${left} → ${chosen}`, isRight: chosen === right };
  });
}

/** Each prompt is given one of the options. Several may share one, and some options may be spare. */
export const matching: KindRules = {
  answerForm: 'sequence',
  optionsOf,
  promptsOf,
  isShuffled: () => true,
  partsOf: (question) => [
    ...promptsOf(question).map((text, at) => ({ text, name: `item ${at + 1}` })),
    ...optionsOf(question).map((text) => ({ text, name: 'a match' })),
  ],
  mapParts: ({ pairs, spareChoices }, change) => ({
    pairs: pairs?.map(({ left, right }) => ({ left: change(left), right: change(right) })),
    spareChoices: spareChoices?.map(change),
  }),
  keyOf(question, idOf) {
    const options = optionsOf(question);
    const { pairs = [], marksToAll } = question;
    return { correctOptions: marksToAll ? [] : pairs.map(({ right }) => idOf(options.indexOf(right))) };
  },
  isRight: isInKeyOrder,
  keyTexts: ({ correctOptions = [] }, letterOf) => [
    correctOptions.map((id, at) => `${at + 1}–${letterOf(id)}`).join(', '),
  ],
  describeAnswer: (question, answer) =>
    pairsIn(question, listIn(answer))
      .map(({ words }) => words)
      .join('; '),
  mistakesIn: (question, answer) =>
    pairsIn(question, listIn(answer)).flatMap(({ words, isRight }) => (isRight ? [] : words)),
};
