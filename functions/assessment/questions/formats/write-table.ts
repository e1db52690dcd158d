import { type Question, QUESTION_LABELS } from '#shared/assessment/questions/question';
import { joinTags } from '#shared/assessment/questions/tags';
import { writeTable } from '../../../platform/tables/write-table';
import { handlerOf } from '../kinds';
import type { LibraryColumns } from './parsed';
import { LETTERS } from './question';

/** A cell for each letter that any of the lists reaches. */
function letterCells(lists: (string[] | undefined)[], prefix = '') {
  const letters = LETTERS.slice(0, Math.max(0, ...lists.map((list) => list?.length ?? 0)));
  return (at: number) =>
    Object.fromEntries(letters.map((letter, place) => [prefix + letter, lists[at]?.[place]]));
}

/**
 * A column that an import would carry over from the stored question is written even when it is empty, so that an import
 * of the file gives exactly these questions.
 */
export function writeQuestions(questions: (Question & LibraryColumns)[], chapterNames: Map<string, string>) {
  const keys = questions.map((question) => handlerOf(question).cellsOf(question));
  const optionCells = letterCells(keys.map(({ options }) => options));
  const matchCells = letterCells(
    keys.map(({ matches }) => matches),
    'match_',
  );
  const hasPassages = questions.some(({ passage }) => passage);
  const hasShort = questions.some(({ kind }) => kind === 'short');
  return writeTable(
    questions.map((question, at) => ({
      ...(hasPassages && { passage: question.passage }),
      question: question.text,
      ...optionCells(at),
      ...matchCells(at),
      answer: keys[at]?.answer,
      ...(hasShort && {
        case_sensitive: question.kind === 'short' && question.caseSensitive ? 'yes' : undefined,
      }),
      kind: question.kind,
      solution: question.solution,
      marks: question.marks,
      level: question.level,
      chapter: chapterNames.get(question.chapterId ?? ''),
      negative_marks: question.negativeMarks,
      ...Object.fromEntries(QUESTION_LABELS.map((label) => [label, question[label]])),
      year: question.year,
      tags: joinTags(question.tags),
      keep_order: question.keepOrder ? 'yes' : undefined,
      format: question.format ?? 'plain',
      solution_format: question.solution && (question.solutionFormat ?? 'plain'),
      ...(hasPassages && { passage_format: question.passage && (question.passageFormat ?? 'plain') }),
      // Never "no", with which an old export would unmark a question that has become exam-only since.
      ...(question.examOnly !== undefined && { exam_only: question.examOnly ? 'yes' : '' }),
      id: question.id,
    })),
  );
}
