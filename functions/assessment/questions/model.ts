import { createHash } from 'node:crypto';
import type { Level } from '#shared/assessment/grading/marking';
import type { Question } from '#shared/assessment/questions/question';
import { isWholeHtml } from '#shared/text/formats';
import { stableJson } from '../../platform/table';

/**
 * Immutable. Editing a question creates a new bank version, so an attempt keeps the questions it began with.
 */
export interface Bank {
  version: string;
  questions: Question[];
}

const fingerprint = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);

/** DynamoDB does not preserve the order of an object's fields, so a fingerprint cannot depend on it. */
export function questionFingerprint(question: Question) {
  const { kind, text, options, range, solution, marks, level, chapterId, ...rest } = question;
  const further = stableJson(rest);
  return fingerprint([
    [kind, text, options?.map((option) => [option.text, option.correct]), range],
    [solution, marks, level, chapterId],
    // Stored bank versions derive from fingerprints, so an absent field must not change the hash.
    ...(further === '{}' ? [] : [further]),
  ]);
}

export const makeBank = (questions: Question[]): Bank => ({
  version: fingerprint(questions.map(questionFingerprint)),
  questions,
});

/** Identifies a question across bank versions, even if its answer key or solution changes. */
export const questionIdentity = ({ text, options = [] }: Question) =>
  fingerprint([text, options.map((option) => option.text).toSorted()]);

export const servesLevel = (question: Question, level: Level) => (question.level ?? level) === level;

/** A stored question with no format whose text is entirely HTML came from a table of HTML cells. */
export function withImpliedFormat(question: Question): Question {
  const { text, format, options = [], solution = '' } = question;
  const isHtml = (each: string) => isWholeHtml(each) || !/[<&\n]/.test(each);
  if (format || !isWholeHtml(text) || !options.every((option) => isHtml(option.text))) return question;
  return { ...question, format: 'html', ...(/^<[^]*<\/\w+>$/.test(solution) && { solutionFormat: 'html' }) };
}
