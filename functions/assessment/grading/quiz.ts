import type { Level } from '#shared/assessment/grading/marking';
import { parseId } from '#shared/content/catalog/ids';
import { coursePath } from '#shared/content/catalog/paths';
import { findCachedCourse, outlineItem, findInCourse, quizOf, type QuizSource } from '../../content/catalog';
import { NotFound } from '../../platform/errors';
import { type AssessmentQuestion, findWithheldIds, loadBank, servesLevel } from '../questions';

/** A question may have become exam-only since the quiz was published, which leaves it fewer to ask. */
async function levelsWithout(withheld: Set<string>, { bank, levels }: QuizSource) {
  if (withheld.size === 0) return levels;
  const askable = (await loadBank(bank)).filter(({ id }) => !withheld.has(id));
  return levels.flatMap((rules) => {
    const available = askable.filter((question) => servesLevel(question, rules.level)).length;
    return available > 0 ? { ...rules, questionCount: Math.min(available, rules.questionCount) } : [];
  });
}

export async function getPublishedQuiz(id: string) {
  const [published, withheld] = await Promise.all([
    findCachedCourse(parseId(id).courseId),
    findWithheldIds(),
  ]);
  const found = findInCourse(published, id, quizOf);
  if (!found) throw new NotFound('That quiz');
  const { course, chapter, item, source } = found;
  return {
    ...outlineItem(course, chapter, item),
    ...source,
    levels: await levelsWithout(withheld, source),
    course: { id: course.id, name: course.name, path: coursePath(course) },
    mayAsk: (question: AssessmentQuestion, level: Level) =>
      servesLevel(question, level) && !withheld.has(question.id),
  };
}
