import { keyTexts } from '#shared/assessment/questions/answering';
import { keyByIndex, letterAt } from '#shared/assessment/questions/keys';
import { type Question, QUESTION_LABELS } from '#shared/assessment/questions/question';
import { joinTags } from '#shared/assessment/questions/tags';
import { writeTable } from '../../../platform/tables/write-table';
import { interpretAnswer } from './choices';
import type { LibraryColumns } from './parsed';
import { LETTERS } from './question';
import { namedOption } from './texts';

/** Written so that it is unambiguous, whatever the options say. */
function answerOf(question: Question) {
  const keys = keyTexts({ ...keyByIndex(question), kind: question.kind }, letterAt);
  const usual = question.marksToAll ? 'MTA' : keys.join(' OR ');
  const options = (question.options ?? []).map(({ text }, at) =>
    namedOption(LETTERS[at] ?? '', { text, format: question.format }),
  );
  const isClear = (answer: string) =>
    interpretAnswer(answer, options).every(({ style }) => style === 'letter');
  if (isClear(usual)) return usual;
  let answer = question.marksToAll ? 'Marks to all' : `Option ${usual}`;
  while (!isClear(answer)) answer += '..';
  return answer;
}

/** Every column is written even when it is empty, so that an import of the file gives exactly these questions. */
export function writeQuestions(questions: (Question & LibraryColumns)[], chapterNames: Map<string, string>) {
  const letters = LETTERS.slice(0, Math.max(0, ...questions.map(({ options = [] }) => options.length)));
  return writeTable(
    questions.map((question) => ({
      question: question.text,
      ...Object.fromEntries(letters.map((letter, at) => [letter, question.options?.[at]?.text])),
      answer: answerOf(question),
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
      ...(question.examOnly !== undefined && { exam_only: question.examOnly ? 'yes' : 'no' }),
      id: question.id,
    })),
  );
}
