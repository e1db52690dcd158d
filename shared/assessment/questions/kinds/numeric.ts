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
    acceptedKeys(key).flatMap((each) => ('range' in each ? [...new Set(each.range)].join(' to ') : [])),
  describeAnswer: (_, answer) => String(answer),
};
