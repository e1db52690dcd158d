import type { NearMatch } from '#shared/assessment/library/fields';
import {
  type BankEdit,
  bankEditsBetween,
  isCertification,
  isExamOnly,
  isTest,
  type Library,
} from '../../../assessment/library';
import { type AssessmentQuestion, makeBank } from '../../../assessment/questions';
import { findingAbout } from '../../../assessment/questions/formats';
import { type IdRegistry, nameKey, nextQuizId } from '../../authoring';
import type { CourseItem } from '../../catalog';
import { toStoredQuestions } from '../carry-over';
import type { DraftBank } from '../draft';

/** The questions that an import is compared with. */
export interface StoredQuestions {
  library: Library;
  /** By quiz id or, for the certification, course id. Includes the quiz that each chapter last had. */
  banks: Map<string, AssessmentQuestion[]>;
}

const adviceOn = ({ id, isLikely }: NearMatch) =>
  isLikely
    ? `This is taken as a correction of the question ${id}, whose statistics and cards it keeps. If it is a new question, write "new" in an id column.`
    : `This is taken as a new question, though the file no longer has one that reads nearly the same. If it corrects that one, write ${id} in an id column.`;

export function examOnlyWarnings(
  file: DraftBank,
  questions: AssessmentQuestion[],
  library: Library,
  bankId: string,
) {
  if (isCertification(bankId) || isTest(bankId)) return [];
  return file.questions.flatMap((written, at) => {
    const row = library.rows.get(questions[at]?.id ?? '');
    // The course's own certification is checked elsewhere, as it will be after this import.
    const isSecret =
      row && isExamOnly({ ...row, uses: row.uses.filter((id) => !bankId.startsWith(`${id}_`)) });
    const message =
      row?.uses.some(isTest) && !row.examOnly
        ? "A test has this question, so the quiz will not ask it until the test's results are out."
        : 'The library has this question as exam-only, so the quiz will not ask it.';
    return isSecret ? { file: file.file, ...findingAbout(written, message) } : [];
  });
}

/** Adds the marks of a test's file to what the library is to learn. `questions` are the file's, in its order. */
export function withExamOnlyMarks(
  edits: BankEdit[],
  file: DraftBank,
  questions: AssessmentQuestion[],
  { rows }: Library,
) {
  const byId = new Map(edits.map((edit) => [edit.id, edit]));
  for (const [at, question] of questions.entries()) {
    const { id } = question;
    if (file.questions[at]?.examOnly && !rows.get(id)?.examOnly)
      byId.set(id, { id, question, ...byId.get(id), examOnly: true });
  }
  return [...byId.values()];
}

export function composeBank(
  file: DraftBank,
  bankId: string,
  { library, banks }: StoredQuestions,
  chapterIdOf: (name?: string) => string | undefined,
) {
  const present = banks.get(bankId) ?? [];
  const { questions, matches } = toStoredQuestions(file, {
    library,
    present,
    chapterIdOf,
    accepts: ({ isLikely }) => isLikely,
  });
  const known = new Set(present.map(({ id }) => id));
  const registered = present.filter(({ id }) => library.rows.get(id)?.uses.includes(bankId));
  const edits = bankEditsBetween(registered, questions);
  return {
    ...makeBank(questions),
    bankId,
    figures: file.figures,
    edits: isTest(bankId) ? withExamOnlyMarks(edits, file, questions, library) : edits,
    keptCount: questions.filter(({ id }) => known.has(id)).length,
    warnings: [
      ...matches.map((match) => ({ file: file.file, line: match.line, message: adviceOn(match) })),
      ...examOnlyWarnings(file, questions, library, bankId),
    ],
  };
}

export type ComposedBank = ReturnType<typeof composeBank>;

interface QuizPlace {
  chapterId: string;
  name: string;
  /** The quiz that the chapter has now. */
  current?: CourseItem;
  registry: IdRegistry;
}

/**
 * A chapter's quiz stays the same quiz, with its results and leaderboard, unless both its name and all of its
 * questions change. A removed quiz comes back if most of its questions do.
 */
export function composeQuizBank(
  file: DraftBank,
  { chapterId, name, current, registry }: QuizPlace,
  stored: StoredQuestions,
) {
  const compose = (id: string) => composeBank(file, id, stored, () => chapterId);
  const lastId = current?.id ?? registry.quizzes?.[chapterId]?.id;
  if (lastId) {
    const bank = compose(lastId);
    const isSameQuiz = current
      ? bank.keptCount > 0 || nameKey(current.name) === nameKey(name)
      : 2 * bank.keptCount > (stored.banks.get(lastId)?.length ?? Infinity);
    if (isSameQuiz) return bank;
  }
  return compose(nextQuizId(registry, chapterId));
}
