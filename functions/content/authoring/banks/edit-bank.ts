import { MAX_BANK_QUESTIONS } from '#shared/assessment/library/limits';
import { MAX_PAPER_QUESTIONS } from '#shared/assessment/tests/limits';
import {
  type BankEdit,
  bankEditsBetween,
  CHANGES_PER_COMMIT,
  enqueueCorrections,
  isCertification,
  isTest,
  loadLibrary,
  planChanges,
  registerIn,
  updateLibrary,
} from '../../../assessment/library';
import type { AssessmentQuestion } from '../../../assessment/questions';
import { BANK_TOO_LARGE, exportedSize } from '../../../assessment/questions/formats';
import { audit, type AuditEntry } from '../../../platform/audit';
import { quoted } from '../../../platform/file-problems';
import { retryOnStaleRead } from '../../../platform/table';
import { MAX_TABLE_BYTES } from '../../../platform/tables/read-table';
import { enqueue } from '../../../platform/tasks/store';
import { nameIn } from '../../catalog';
import { Refused } from '../editing';
import { keepSectionOrder, type Renames } from '../tests/sections';
import { getBank, type LoadedDraftBank, saveDraftBank } from './bank';
import { commitAndCorrect } from './corrections';
import { findSecrecyConflict } from './secrecy';

function checkLimits({ bankId, course, questions: before }: LoadedDraftBank, after: AssessmentQuestion[]) {
  if (isTest(bankId) && after.length > MAX_PAPER_QUESTIONS)
    throw new Refused(
      `A test has at most ${MAX_PAPER_QUESTIONS} questions, and this would make ${after.length}.`,
    );
  if (after.length > MAX_BANK_QUESTIONS)
    throw new Refused(`A bank holds at most ${MAX_BANK_QUESTIONS} questions.`);
  const sizeOf = (questions: AssessmentQuestion[]) =>
    exportedSize(questions, bankId === course.id ? course.chapters : []);
  const size = sizeOf(after);
  // A bank that is already over the limit must still be allowed to shrink.
  if (size > MAX_TABLE_BYTES && size > sizeOf(before)) throw new Refused(BANK_TOO_LARGE);
}

async function checkSecrecy({ bankId, questions: before }: LoadedDraftBank, after: AssessmentQuestion[]) {
  const listed = new Set(before.map(({ id }) => id));
  const added = after.filter(({ id }) => !listed.has(id));
  if (added.length === 0 || !(isTest(bankId) || isCertification(bankId))) return;
  const { rows } = await loadLibrary();
  for (const { id, text } of added) {
    const conflict = findSecrecyConflict(bankId, rows.get(id));
    if (conflict) throw new Refused(`${quoted(text)}: ${conflict}`);
  }
}

interface BankUpdate {
  questions: AssessmentQuestion[];
  /** What the library is to learn. By default, every difference from the bank as it was. */
  edits?: BankEdit[];
  /** Whether a test's sections take the order of `questions`. By default they keep their own. */
  ordersSections?: boolean;
  renames?: Renames;
}

/** Changes a draft's questions, and the library with them. A correction also reaches the other drafts that list it. */
export const editBank = (
  bankId: string,
  { actor, action }: Pick<AuditEntry, 'actor' | 'action'>,
  change: (bank: LoadedDraftBank) => BankUpdate | Promise<BankUpdate>,
) =>
  retryOnStaleRead(async () => {
    const before = await getBank(bankId);
    const update = await change(before);
    const { edits = bankEditsBetween(before.questions, update.questions) } = update;
    const questions =
      isTest(bankId) && !update.ordersSections
        ? keepSectionOrder(before.questions, update.questions)
        : update.questions;
    checkLimits(before, questions);
    await checkSecrecy(before, questions);
    const writes = await saveDraftBank(before, questions, update.renames);

    // Only the last few share the draft's transaction. Repeating the others changes nothing.
    const earlier = edits.slice(0, -CHANGES_PER_COMMIT);
    const last = edits.slice(-CHANGES_PER_COMMIT);
    const plan = registerIn(bankId, { isCorrection: true });
    await updateLibrary(earlier, {
      actor,
      plan,
      extraWrites: (changes) => enqueueCorrections(changes, bankId),
    });
    const changes = await planChanges(last, plan);
    if (writes.length + changes.length === 0) return;

    const kept = new Set(questions.map(({ id }) => id));
    const mayLeaveStaleUses = earlier.length > 0 || before.questions.some(({ id }) => !kept.has(id));
    await commitAndCorrect(changes, { actor, exceptBankId: bankId }, [
      ...writes,
      ...(mayLeaveStaleUses ? [enqueue('syncQuestionUses', { courseId: before.course.id })] : []),
      audit({ actor, action, subject: bankId, subjectName: nameIn(before.course, bankId) }),
    ]);
  });
