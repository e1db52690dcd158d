import { createHash } from 'node:crypto';
import type { Level } from '#shared/assessment/grading/marking';
import { rulesOf } from '#shared/assessment/questions/kinds/index';
import type { AssessmentQuestion, Question } from '#shared/assessment/questions/question';
import { isWholeHtml } from '#shared/text/formats';
import { stableJson } from '../../platform/table';

/** An immutable snapshot of an assessment's questions, so that an attempt keeps those that it began with. */
export interface Bank {
  version: string;
  questions: AssessmentQuestion[];
}

const fingerprint = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);

/** DynamoDB does not preserve the order of an object's fields, so a fingerprint cannot depend on it. */
export function questionFingerprint(question: Question & { id?: string }) {
  const { id, kind, text, options, range, solution, marks, level, chapterId, ...rest } = question;
  const further = stableJson({ ...rest, id: id === wordingHash(question) ? undefined : id });
  return fingerprint([
    [kind, text, options?.map((option) => [option.text, option.correct]), range],
    [solution, marks, level, chapterId],
    // Stored bank versions derive from fingerprints, so an absent field must not change the hash.
    ...(further === '{}' ? [] : [further]),
  ]);
}

export const makeBank = (questions: AssessmentQuestion[]): Bank => ({
  version: fingerprint(questions.map(questionFingerprint)),
  questions,
});

/** Equal for questions that read the same, whatever their keys. A question's id is that of its first wording. */
export function wordingHash(question: Question) {
  const { text, passage } = question;
  const parts = rulesOf(question).partsOf(question);
  return fingerprint([text, parts.map((part) => part.text).toSorted(), ...(passage ? [passage] : [])]);
}

export const servesLevel = (question: Question, level: Level) => (question.level ?? level) === level;

/** A stored question with no format whose text is entirely HTML came from a table of HTML cells. */
function withImpliedFormat(question: Question): Question {
  const { text, format, options = [], solution = '' } = question;
  const isHtml = (each: string) => isWholeHtml(each) || !/[<&\n]/.test(each);
  if (format || !isWholeHtml(text) || !options.every((option) => isHtml(option.text))) return question;
  return { ...question, format: 'html', ...(/^<[^]*<\/\w+>$/.test(solution) && { solutionFormat: 'html' }) };
}

/** Banks before format 3 hold no ids. They are never rewritten, because old attempts refer to them. */
export const upgradeQuestion = (stored: Question & { id?: string }): AssessmentQuestion => ({
  ...withImpliedFormat(stored),
  id: stored.id ?? wordingHash(stored),
});
