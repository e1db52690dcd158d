import { t } from '../../../text/messages';
import { judgeAnswer } from '../../grading/marking';
import { acceptedKeys, toClientAnswerKey } from '../keys';
import { type KindRules, WITHOUT_OPTIONS } from './rules';

export const numeric: KindRules = {
  ...WITHOUT_OPTIONS,
  answerForm: 'number',
  keyOf: toClientAnswerKey,
  isRight: (key, answer) =>
    typeof answer === 'number' && acceptedKeys(key).some((each) => judgeAnswer(each, answer) === 'right'),
  keyTexts: (key) =>
    acceptedKeys(key).flatMap((each) => {
      if (!('range' in each)) return [];
      const [from, to] = each.range;
      return from === to ? String(from) : t('{from} to {to}', { from: String(from), to: String(to) });
    }),
  describeAnswer: (_, answer) => String(answer),
};
