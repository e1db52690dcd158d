import { gatePenaltyOf } from '#shared/assessment/grading/marking';
import { translationFrom } from '#shared/assessment/questions/carry-translation';
import { type Question, wordingHash } from '../questions';
import { handlerOf } from '../questions/kinds';

/**
 * The question as it was asked, marked as it is now. An attempt holds its answer by option index, so the kind and the
 * order of the options stay. Undefined if the kind has changed so much that the old answers cannot be judged.
 */
export function correctQuestion<Asked extends Question>(asked: Asked, current: Question): Asked | undefined {
  const keyed = handlerOf(asked).correct(asked, current);
  if (!keyed && !current.marksToAll) return undefined;
  const { marks, negativeMarks, passage, passageFormat, solution, solutionFormat } = current;
  const corrected = {
    ...asked,
    ...(keyed ?? { marksToAll: true }),
    passage,
    passageFormat,
    marks,
    negativeMarks: asked.kind === current.kind ? negativeMarks : gatePenaltyOf(current),
    solution,
    solutionFormat,
  };
  const now = translationFrom(current, corrected);
  const then = translationFrom(asked, corrected);
  // Where the wording stays as it was asked, so does its translation, but the old solution may argue for the old key.
  const isCurrent = wordingHash(corrected) === wordingHash(current);
  const worked = now?.language === then?.language ? now?.solution : undefined;
  return { ...corrected, translation: isCurrent ? now : then && { ...then, solution: worked } };
}
