import { type Question, QUESTION_LABELS } from '#shared/assessment/questions/question';
import { joinTags } from '#shared/assessment/questions/tags';
import { translatePart } from '#shared/assessment/questions/translation';
import { COMMON_LANGUAGES } from '#shared/text/read-language';
import { writeTable } from '../../../platform/tables/write-table';
import { handlerOf } from '../kinds';
import { ANY_LANGUAGE } from './paired-columns';
import type { LibraryColumns } from './parsed';
import { LETTERS } from './question';

/** A cell for each letter that any of the lists reaches. */
function letterCells(lists: (string[] | undefined)[], prefix = '', suffix = '') {
  const letters = LETTERS.slice(0, Math.max(0, ...lists.map((list) => list?.length ?? 0)));
  return (at: number) =>
    Object.fromEntries(letters.map((letter, place) => [prefix + letter + suffix, lists[at]?.[place]]));
}

/** Headed as in `question_hi` or, where the languages differ, as in `question_translation`. */
function translationCells(questions: Question[], keys: { options?: string[]; matches?: string[] }[]) {
  const [first, ...others] = new Set(questions.flatMap(({ translation }) => translation?.language ?? []));
  if (!first) return () => ({});
  const isNamed = others.length === 0 && COMMON_LANGUAGES.includes(first);
  const suffix = `_${isNamed ? first : ANY_LANGUAGE}`;
  const [optionCells, matchCells] = (['options', 'matches'] as const).map((side) =>
    letterCells(
      questions.map(({ translation }, at) =>
        keys[at]?.[side]?.map((text) => (translation ? translatePart(translation, text) : '')),
      ),
      side === 'matches' ? 'match_' : '',
      suffix,
    ),
  );
  const hasPassages = questions.some(({ passage }) => passage);
  return (at: number) => {
    const { language, passage, text, solution } = questions[at]?.translation ?? {};
    return {
      ...(!isNamed && { translation_language: language }),
      ...(hasPassages && { [`passage${suffix}`]: passage }),
      [`question${suffix}`]: text,
      ...optionCells?.(at),
      ...matchCells?.(at),
      [`solution${suffix}`]: solution,
    };
  };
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
  const translated = translationCells(questions, keys);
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
      ...translated(at),
      marks: question.marks,
      level: question.level,
      chapter: chapterNames.get(question.chapterId ?? ''),
      negative_marks: question.negativeMarks,
      ...Object.fromEntries(QUESTION_LABELS.map((label) => [label, question[label]])),
      year: question.year,
      tags: joinTags(question.tags),
      keep_order: question.keepOrder ? 'yes' : undefined,
      format: question.format ?? 'plain',
      solution_format:
        (question.solution ?? question.translation?.solution) && (question.solutionFormat ?? 'plain'),
      ...(hasPassages && { passage_format: question.passage && (question.passageFormat ?? 'plain') }),
      // Never "no", with which an old export would unmark a question that has become exam-only since.
      ...(question.examOnly !== undefined && { exam_only: question.examOnly ? 'yes' : '' }),
      id: question.id,
    })),
  );
}
