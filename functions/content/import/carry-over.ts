import { QUESTION_LABELS } from '#shared/assessment/questions/question';
import { questionIdentity, type Question } from '../../assessment/questions';
import type { DraftBank } from './draft';

/** Fields that a file may omit. Each has the name of its column, except the chapter. */
const OPTIONAL_FIELDS = [
  'solution',
  'marks',
  'negativeMarks',
  'level',
  'year',
  'keepOrder',
  'chapterId',
  ...QUESTION_LABELS,
] as const;

/**
 * Converts a file's questions for storage. Where the file has no column for a field, an existing question
 * keeps its value: a file of corrected answer keys must not erase the solutions.
 */
export function toStoredQuestions(
  { questions, stated }: DraftBank,
  present: Question[],
  chapterIdOf: (name?: string) => string | undefined,
) {
  const known = new Map(present.map((question) => [questionIdentity(question), question]));
  const unstated = OPTIONAL_FIELDS.filter((field) => !stated.has(field === 'chapterId' ? 'chapter' : field));
  return questions.map(({ line: _line, name: _name, chapter, ...written }): Question => {
    const question: Question = { ...written, chapterId: chapterIdOf(chapter) };
    const before = known.get(questionIdentity(question));
    const kept = unstated.filter((field) => question[field] === undefined && before?.[field] !== undefined);
    return {
      ...question,
      ...Object.fromEntries(kept.map((field) => [field, before?.[field]])),
      ...(kept.includes('solution') && { solutionFormat: before?.solutionFormat }),
    };
  });
}
