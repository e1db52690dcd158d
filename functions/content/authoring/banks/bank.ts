import { parseId } from '#shared/content/catalog/ids';
import { loadBank, makeBank, putBank, type Question } from '../../../assessment/questions';
import { BANK_TOO_LARGE, exportedSize, MAX_BANK_QUESTIONS } from '../../../assessment/questions/formats';
import type { AuditEntry } from '../../../platform/audit';
import { NotFound } from '../../../platform/errors';
import { transact } from '../../../platform/table';
import { MAX_TABLE_BYTES } from '../../../platform/tables/read-table';
import { bankVersionOf, quizOf, type WorkingCourse } from '../../catalog';
import { editDraft, getWorkspace, requireItem, Refused } from '../editing';
import { levelsOf } from './levels';

async function loadDraftBank(course: WorkingCourse, bankId: string) {
  const version = bankVersionOf(course, bankId);
  if (!version) throw new NotFound('That bank');
  return { course, version, questions: await loadBank(version) };
}

export type LoadedDraftBank = Awaited<ReturnType<typeof loadDraftBank>>;

export const getBank = async (bankId: string) =>
  loadDraftBank((await getWorkspace(parseId(bankId).courseId)).course, bankId);

/** A quiz question belongs to the quiz's chapter. A certification question may name any chapter, or none. */
export function resolveQuestionChapter(course: WorkingCourse, bankId: string, wanted?: string) {
  if (bankId !== course.id) return bankId.replace(/_q$/, '');
  return course.chapters.find(({ id }) => id === wanted)?.id;
}

/** Stores the questions that `change` returns as a new bank version, and points the draft at it. */
export const editBank = (
  bankId: string,
  entry: Pick<AuditEntry, 'actor' | 'action'>,
  change: (bank: LoadedDraftBank) => Question[],
) =>
  editDraft(parseId(bankId).courseId, { ...entry, subject: bankId }, async ({ course }) => {
    const before = await loadDraftBank(course, bankId);
    const bank = makeBank(change(before));
    if (bank.questions.length > MAX_BANK_QUESTIONS)
      throw new Refused(`A bank holds at most ${MAX_BANK_QUESTIONS} questions.`);
    const sizeOf = (questions: Question[]) =>
      exportedSize(questions, bankId === course.id ? course.chapters : []);
    const size = sizeOf(bank.questions);
    // A bank that is already over the limit must still be allowed to shrink.
    if (size > MAX_TABLE_BYTES && size > sizeOf(before.questions)) throw new Refused(BANK_TOO_LARGE);
    for (const part of putBank(bank)) await transact([part]);

    const quiz = bankId === course.id ? undefined : quizOf(requireItem(course, bankId));
    if (quiz) Object.assign(quiz, { bank: bank.version, levels: levelsOf(bank.questions, quiz.settings) });
    else if (course.certification) course.certification.bank = bank.version;
  });
