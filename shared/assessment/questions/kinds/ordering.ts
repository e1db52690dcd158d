import { t } from '../../../text/messages';
import { isInKeyOrder, type KindRules, listIn, type QuestionContent } from './rules';

/** Sorted, so that an index says nothing of the key and outlasts a corrected order. */
const optionsOf = ({ items = [] }: QuestionContent) => items.toSorted();

export const ordering: KindRules = {
  answerForm: 'sequence',
  optionsOf,
  // Every order is as likely as any other. Never showing the right one would give away a key of two items.
  isShuffled: () => true,
  partsOf: (question) => optionsOf(question).map((text) => ({ text, name: t('an item') })),
  mapParts: ({ items }, change) => ({ items: items?.map(change) }),
  keyOf(question, idOf) {
    const options = optionsOf(question);
    const { items = [], marksToAll } = question;
    return { correctOptions: marksToAll ? [] : items.map((item) => idOf(options.indexOf(item))) };
  },
  isRight: isInKeyOrder,
  keyTexts: ({ correctOptions = [] }, letterOf) => [correctOptions.map(letterOf).join(', ')],
  describeAnswer(question, answer) {
    const options = optionsOf(question);
    return listIn(answer)
      .flatMap((index) => options[index] ?? [])
      .join(' → ');
  },
};
