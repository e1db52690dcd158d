import { MAX_BANK_QUESTIONS } from '#shared/assessment/library/limits';
import {
  type BankEdit,
  bankEditsBetween,
  CHANGES_PER_COMMIT,
  enqueueCorrections,
  planChanges,
  registerIn,
  updateLibrary,
} from '../../../assessment/library';
import type { AssessmentQuestion } from '../../../assessment/questions';
import { BANK_TOO_LARGE, exportedSize } from '../../../assessment/questions/formats';
import { audit, type AuditEntry } from '../../../platform/audit';
import { retryOnStaleRead } from '../../../platform/table';
import { MAX_TABLE_BYTES } from '../../../platform/tables/read-table';
import { enqueue } from '../../../platform/tasks/store';
import { nameIn } from '../../catalog';
import { Refused } from '../editing';
import { getBank, type LoadedDraftBank, saveDraftBank } from './bank';
import { commitAndCorrect } from './corrections';

function checkLimits({ bankId, course, questions: before }: LoadedDraftBank, after: AssessmentQuestion[]) {
  if (after.length > MAX_BANK_QUESTIONS)
    throw new Refused(`A bank holds at most ${MAX_BANK_QUESTIONS} questions.`);
  const sizeOf = (questions: AssessmentQuestion[]) =>
    exportedSize(questions, bankId === course.id ? course.chapters : []);
  const size = sizeOf(after);
  // A bank that is already over the limit must still be allowed to shrink.
  if (size > MAX_TABLE_BYTES && size > sizeOf(before)) throw new Refused(BANK_TOO_LARGE);
}

interface BankUpdate {
  questions: AssessmentQuestion[];
  /** What the library is to learn. By default, every difference from the bank as it was. */
  edits?: BankEdit[];
}

/** Changes a draft's questions, and the library with them. A correction also reaches the other drafts that list it. */
export const editBank = (
  bankId: string,
  { actor, action }: Pick<AuditEntry, 'actor' | 'action'>,
  change: (bank: LoadedDraftBank) => BankUpdate | Promise<BankUpdate>,
) =>
  retryOnStaleRead(async () => {
    const before = await getBank(bankId);
    const { questions, edits = bankEditsBetween(before.questions, questions) } = await change(before);
    checkLimits(before, questions);
    const writes = await saveDraftBank(before, questions);

    // Only the last few share the draft's transaction. Repeating the others changes nothing.
    const [earlier, last] = [edits.slice(0, -CHANGES_PER_COMMIT), edits.slice(-CHANGES_PER_COMMIT)];
    const plan = registerIn(bankId, { isCorrection: true });
    await updateLibrary(earlier, {
      actor,
      plan,
      alongside: (changes) => enqueueCorrections(changes, bankId),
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
