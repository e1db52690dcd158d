import { randomUUID } from 'node:crypto';
import { parseId } from '#shared/content/catalog/ids';
import { MINUTE } from '#shared/time';
import {
  carryCorrection,
  type Change,
  commitChanges,
  correctionsIn,
  findRecords,
  getVersions,
  isNear,
  type LibraryRecord,
  wordsOf,
} from '../../../assessment/library';
import type { AssessmentQuestion, Question } from '../../../assessment/questions';
import { NotFound } from '../../../platform/errors';
import { log, now } from '../../../platform/runtime';
import { retryOnStaleRead, transact, type Write } from '../../../platform/table';
import type { TaskPayloads } from '../../../platform/tasks/kinds';
import { onTask } from '../../../platform/tasks/run';
import { cancelTask, enqueue } from '../../../platform/tasks/store';
import { getBank, saveDraftBank } from './bank';

/** An author who publishes straight after saving must find these corrected. Any more follow in the background. */
const BANKS_CORRECTED_AT_ONCE = 10;

type Corrections = Map<string, { before: Question; after: Question }>;

/** A course folder may have rewritten a question under its id, and that is then left alone. */
function corrected(question: AssessmentQuestion, corrections: Corrections) {
  const { before, after } = corrections.get(question.id) ?? {};
  const words = before && wordsOf(question);
  const isSame = (other: Question) => words !== undefined && isNear(words, wordsOf(other));
  return before && after && (isSame(before) || isSame(after))
    ? carryCorrection(question, before, after)
    : question;
}

async function correctBank(bankId: string, corrections: Corrections) {
  const bank = await getBank(bankId).catch((error: unknown) => {
    // Its draft has removed it.
    if (!(error instanceof NotFound)) throw error;
  });
  const writes =
    bank &&
    (await saveDraftBank(
      bank,
      bank.questions.map((question) => corrected(question, corrections)),
    ));
  if (writes?.length) await transact(writes);
}

/** Brings questions to their latest versions, so that the order of two runs makes no difference. True if no bank is left. */
async function correctBanks(
  { corrections, exceptBankId = '' }: TaskPayloads['applyCorrections'],
  maxBanks = Infinity,
) {
  const records = (await findRecords(corrections.map(({ id }) => id))) as LibraryRecord[];
  const [before, after] = await Promise.all([getVersions(corrections), getVersions(records)]);
  const byId: Corrections = new Map(
    before.map(({ id, content }, at) => [id, { before: content, after: after[at]?.content ?? content }]),
  );
  const isElsewhere = (bankId: string) => Number(parseId(bankId).courseId !== parseId(exceptBankId).courseId);
  const bankIds = [...new Set(records.flatMap(({ uses }) => uses))]
    .filter((bankId) => bankId !== exceptBankId)
    .toSorted((a, b) => isElsewhere(a) - isElsewhere(b));
  for (const bankId of bankIds.slice(0, maxBanks)) await retryOnStaleRead(() => correctBank(bankId, byId));
  return bankIds.length <= maxBanks;
}

export const applyCorrections = onTask('applyCorrections', ({ payload }) => correctBanks(payload));

/** Commits changes to the library, and puts their corrections in the drafts that list those questions. */
export async function commitAndCorrect(
  changes: Change[],
  { actor, exceptBankId }: { actor: string; exceptBankId?: string },
  extraWrites: Write[],
) {
  const payload = { corrections: correctionsIn(changes, exceptBankId), exceptBankId };
  if (payload.corrections.length === 0) {
    await commitChanges(changes, actor, extraWrites);
    return;
  }

  // The task covers a crash between the commit and the corrections.
  const id = randomUUID();
  await commitChanges(changes, actor, [
    ...extraWrites,
    enqueue('applyCorrections', payload, { id, at: now() + MINUTE }),
  ]);
  try {
    if (await correctBanks(payload, BANKS_CORRECTED_AT_ONCE)) await transact([cancelTask(id)]);
  } catch (error) {
    log().warn('The corrections will follow', { error });
  }
}
