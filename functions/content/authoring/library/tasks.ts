import { parseId } from '#shared/content/catalog/ids';
import {
  isCertification,
  isTest,
  type LibraryRecord,
  loadLibrary,
  planChange,
  registerIn,
  updateLibrary,
} from '../../../assessment/library';
import { type AssessmentQuestion, loadBank } from '../../../assessment/questions';
import { findTestState } from '../../../assessment/tests';
import { transact } from '../../../platform/table';
import { onTask } from '../../../platform/tasks/run';
import { enqueue } from '../../../platform/tasks/store';
import { banksOf, findWorkspace, type Workspace } from '../../catalog';

/** By bank id and question id, for the published course and the draft together. */
async function listedQuestions({ published, draft }: Workspace) {
  const listed = new Map<string, Map<string, AssessmentQuestion>>();
  for (const [bankId, version] of [...banksOf(published), ...banksOf(draft)]) {
    const questions = listed.get(bankId) ?? new Map<string, AssessmentQuestion>();
    for (const question of await loadBank(version)) questions.set(question.id, question);
    listed.set(bankId, questions);
  }
  return listed;
}

function withReleases(record: LibraryRecord, change: (releasedIn: string[]) => string[]) {
  const releasedIn = change(record.releasedIn ?? []);
  return { releasedIn: releasedIn.length > 0 ? releasedIn : undefined };
}

/** A test's questions are exam-only until its results are out, and again if it is given new dates. */
async function syncRelease(testId: string, ids: string[]) {
  const [{ releasedAt }, { rows }] = await Promise.all([findTestState(testId), loadLibrary()]);
  const isReleased = releasedAt !== undefined;
  const outdated = ids.filter((id) => !!rows.get(id)?.releasedIn?.includes(testId) !== isReleased);
  const change = (others: string[]) => [
    ...others.filter((id) => id !== testId),
    ...(isReleased ? [testId] : []),
  ];
  await updateLibrary(
    outdated.map((id) => ({ id })),
    {
      actor: undefined,
      plan: ({ id }, record) =>
        record && !record.deleted ? planChange(id, record, withReleases(record, change)) : [],
    },
  );
}

/** A question that leaves a certification stays exam-only until an author says otherwise, unless a quiz has it. */
function endUses({ id, ended }: { id: string; ended: string[] }, record?: LibraryRecord) {
  if (!record || record.deleted) return [];
  const uses = record.uses.filter((bankId) => !ended.includes(bankId));
  const staysSecret = ended.some(isCertification) && uses.every(isCertification);
  return planChange(id, record, {
    uses,
    examOnly: staysSecret || record.examOnly,
    ...withReleases(record, (releasedIn) => releasedIn.filter((bankId) => uses.includes(bankId))),
  });
}

/** Makes the library's record of where questions are used agree with one course. */
export const syncQuestionUses = onTask('syncQuestionUses', async ({ payload: { courseId } }) => {
  const workspace = await findWorkspace(courseId);
  const [listed, { rows }] = await Promise.all([listedQuestions(workspace), loadLibrary()]);
  for (const [bankId, questions] of listed) {
    const unknown = [...questions].filter(([id]) => !rows.get(id)?.uses.includes(bankId));
    const edits = unknown.map(([id, question]) => ({ id, question }));
    await updateLibrary(edits, { actor: undefined, plan: registerIn(bankId) });
    if (isTest(bankId)) await syncRelease(bankId, [...questions.keys()]);
  }
  const stale = [...rows.values()].flatMap(({ id, uses }) => {
    const ended = uses.filter(
      (bankId) => parseId(bankId).courseId === courseId && !listed.get(bankId)?.has(id),
    );
    return ended.length > 0 ? { id, ended } : [];
  });
  const isCurrent = async () => (await findWorkspace(courseId)).version === workspace.version;
  if (stale.length === 0) return;
  if (await isCurrent()) await updateLibrary(stale, { actor: undefined, plan: endUses });
  // An author may have added one of them again meanwhile.
  if (!(await isCurrent())) await transact([enqueue('syncQuestionUses', { courseId })]);
});
