import type { QuizOverview } from '#shared/assessment/grading/api';
import { resultPathOf } from '@/features/assessment/grading/paths';

/** The path of the first result at the highest level that has been taken, if any has. */
export function firstResultPath({ levels, name: title, course }: QuizOverview) {
  const first = levels.findLast((level) => level.firstResult)?.firstResult;
  return first && resultPathOf({ ...first, kind: 'quiz', title, course });
}
