import { createHash } from 'node:crypto';
import type { Level } from '#shared/assessment/grading/marking';
import type { Question } from '#shared/assessment/questions/question';
import { isWholeHtml } from '#shared/text/formats';
import { stableJson } from '../../platform/table';

/** It never changes. Editing a question makes a bank of another version, so an attempt keeps what it began with. */
export interface Bank {
  version: string;
  questions: Question[];
}

const fingerprint = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);

/** The table does not keep the order of an object's fields, so a fingerprint cannot depend on it. */
export function stampOf(question: Question) {
  const { kind, text, options, range, solution, marks, level, chapterId, ...rest } = question;
  const further = stableJson(rest);
  return fingerprint([
    [kind, text, options?.map((option) => [option.text, option.correct]), range],
    [solution, marks, level, chapterId],
    // Stored banks are named by their stamps, so a field that a question lacks must add nothing.
    ...(further === '{}' ? [] : [further]),
  ]);
}

export const makeBank = (questions: Question[]): Bank => ({
  version: fingerprint(questions.map(stampOf)),
  questions,
});

/** Follows a question from one version of a bank to the next, whatever becomes of its key or its solution. */
export const identityOf = ({ text, options = [] }: Question) =>
  fingerprint([text, options.map((option) => option.text).toSorted()]);

export const servesLevel = (question: Question, level: Level) => (question.level ?? level) === level;

/** A stored question that names no format, and is HTML from end to end, came from a table of HTML cells. */
export function withImpliedFormat(question: Question): Question {
  const { text, format, options = [], solution = '' } = question;
  const isHtml = (each: string) => isWholeHtml(each) || !/[<&\n]/.test(each);
  if (format || !isWholeHtml(text) || !options.every((option) => isHtml(option.text))) return question;
  return { ...question, format: 'html', ...(/^<[^]*<\/\w+>$/.test(solution) && { solutionFormat: 'html' }) };
}
