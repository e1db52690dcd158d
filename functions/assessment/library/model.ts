import { createHash } from 'node:crypto';
import type { QuestionKind } from '#shared/assessment/grading/marking';
import { type QuestionDetails, withoutSolution } from '#shared/assessment/questions/question';
import { COURSE_ID, QUIZ_ID, TEST_ID } from '#shared/content/catalog/ids';
import { shortHash } from '../../platform/short-hash';
import { stableJson } from '../../platform/table';
import { type AssessmentQuestion, type Question, wordingHash } from '../questions';

export const LABELS = ['subject', 'topic', 'year', 'source', 'difficulty', 'tags'] as const;

/** What a question is given when it is added to an assessment, which may then change them. */
const DEFAULT_MARKS = ['marks', 'negativeMarks'] as const;

const ASSESSMENT_FIELDS = ['id', 'dropped', 'level', 'section', 'chapterId'];

const UNVERSIONED = new Set<string>([...LABELS, ...DEFAULT_MARKS, ...ASSESSMENT_FIELDS]);

export type Details = Pick<QuestionDetails, (typeof LABELS | typeof DEFAULT_MARKS)[number]>;

/** All that the library knows of a question except its content. Every function that searches holds these in memory. */
export interface LibraryRow extends Details {
  id: string;
  kind: QuestionKind;
  /** The number of its latest version. */
  version: number;
  /** Of its latest version. */
  fingerprint: string;
  /** The hash of its wording, if that is no longer its id. */
  wording?: string;
  /** Shared by the questions on one passage, which are asked together. */
  passageKey?: string;
  marksToAll?: true;
  /** As an author marked it. Use `isExamOnly`, which also covers certifications and tests. */
  examOnly?: true;
  /** The ids of the quizzes, tests and certifications that list it, published or as drafts. */
  uses: string[];
  /** Those of its tests whose results are out. A test that stays open is never among them. */
  releasedIn?: string[];
  /** Its `searchWordsOf`. Only the rows of a searchable library have it. */
  words?: string;
}

export interface LibraryRecord extends LibraryRow {
  revision: number;
  /** Those of its earlier versions, so that importing an old file does not undo a correction. */
  formerFingerprints: string[];
  deleted?: true;
}

/** Never changed or removed. */
export interface QuestionVersion {
  id: string;
  version: number;
  content: Question;
  /** Both are absent for a question that a migration brought into the library. */
  at?: number;
  actor?: string;
}

export const isCertification = (bankId: string) => COURSE_ID.test(bankId);

export const isTest = (bankId: string) => TEST_ID.test(bankId);

/** A certification needs its keys kept secret, and so does a test until its results are out. */
export const hasSecretUse = ({ uses, releasedIn }: LibraryRow) =>
  uses.some((bankId) => isCertification(bankId) || (isTest(bankId) && !releasedIn?.includes(bankId)));

export const isExamOnly = (row: LibraryRow) => !!row.examOnly || hasSecretUse(row);

export const isInQuiz = ({ uses }: LibraryRow) => uses.some((bankId) => QUIZ_ID.test(bankId));

export const wordingOf = ({ id, wording }: LibraryRow) => wording ?? id;

export const pickDetails = (
  from: Details,
  fields: readonly (keyof Details)[] = [...LABELS, ...DEFAULT_MARKS],
) => Object.fromEntries(fields.map((field) => [field, from[field]])) as Details;

const splitFields = (question: Question, isContent: boolean) =>
  Object.fromEntries(Object.entries(question).filter(([field]) => UNVERSIONED.has(field) !== isContent));

/** What a version holds: the texts, the key and the solution. */
export const contentOf = (question: Question) => splitFields(question, true) as unknown as Question;

export const withContent = <Listed extends Question>(question: Listed, content: Question) =>
  ({ ...splitFields(question, false), ...contentOf(content) }) as Listed;

export const contentFingerprint = (question: Question) => shortHash(stableJson(contentOf(question)));

/**
 * Makes in `target` the change from `before` to `after`. The solution goes apart from the rest, so that mending
 * a key leaves a course's own solution alone.
 */
export function carryCorrection<Listed extends Question>(target: Listed, before: Question, after: Question) {
  const isSame = (partOf: (question: Question) => unknown) =>
    stableJson([partOf(before)]) === stableJson([partOf(after)]);
  const worked = isSame((each) => [each.solution, each.solutionFormat, each.translation?.solution])
    ? target
    : after;
  const body = isSame((each) => contentOf(withoutSolution(each))) ? target : after;
  const { solution, solutionFormat } = worked;
  const translation = body.translation && {
    ...body.translation,
    solution:
      worked.translation?.language === body.translation.language ? worked.translation.solution : undefined,
  };
  return withContent(target, { ...body, solution, solutionFormat, translation });
}

/** The question with the library's labels, which may have changed since its assessment was saved. */
export const withLabels = (question: AssessmentQuestion, row?: Details): AssessmentQuestion =>
  row ? { ...question, ...pickDetails(row, LABELS) } : question;

/** The hash of the wording, unless a question that has since been reworded has that id. */
export function newQuestionId(question: Question, isTaken: (id: string) => boolean) {
  let id = wordingHash(question);
  while (isTaken(id)) id = createHash('sha256').update(id).digest('hex').slice(0, id.length);
  return id;
}
