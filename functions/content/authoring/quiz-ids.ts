import { chapterIdOf, makeQuizId, QUIZ_ID, quizNumberOf } from '#shared/content/catalog/ids';
import { banksOf, type WorkingCourse } from '../catalog';
import type { IdRegistry } from './numbering';

/** Results, leaderboards, cards and completion go by a quiz's id, so a new quiz never gets a removed one's. */
export const nextQuizId = ({ quizzes }: IdRegistry, chapterId: string) =>
  makeQuizId(chapterId, (quizzes?.[chapterId]?.lastNumber ?? 0) + 1);

/** Records a course's quizzes, and forgets those of chapters that the registry no longer knows. */
export function withQuizzesOf(registry: IdRegistry, course?: WorkingCourse): IdRegistry {
  const chapterIds = new Set(registry.chapters.map(({ id }) => id));
  const quizzes = Object.fromEntries(
    Object.entries(registry.quizzes ?? {}).filter(([id]) => chapterIds.has(id)),
  );
  for (const [id, bank] of banksOf(course)) {
    const chapterId = chapterIdOf(id);
    const lastNumber = Math.max(quizzes[chapterId]?.lastNumber ?? 0, quizNumberOf(id));
    if (QUIZ_ID.test(id)) quizzes[chapterId] = { id, bank, lastNumber };
  }
  return { ...registry, quizzes };
}
