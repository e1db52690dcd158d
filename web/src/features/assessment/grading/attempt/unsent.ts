import { useAtomValue } from 'jotai';
import type { AnswerChange } from '#shared/assessment/grading/api';
import { SECOND } from '#shared/time';
import { enqueue, waiting } from '@/lib/offline/outbox';
import type { RunningTest } from '@/lib/offline/running';
import { unsentAtom } from '@/lib/offline/unsent';

/** Batches quick changes, such as the digits of a number, into one save. */
const SAVE_DELAY = SECOND;

export const unsentAnswers = (id: string) =>
  waiting('saveAnswers').find(({ input }) => input.id === id)?.input.changes ?? [];

export const unsentInterruptions = (id: string) =>
  waiting('reportInterruption').flatMap(({ input }) => (input.id === id ? input : []));

/** Subscribes to an attempt's changes that the server has not acknowledged. */
export function useUnsent(id: string) {
  useAtomValue(unsentAtom);
  return { answers: unsentAnswers(id), interruptions: unsentInterruptions(id) };
}

export function queueAnswer(id: string, change: AnswerChange) {
  const others = unsentAnswers(id).filter(({ questionId }) => questionId !== change.questionId);
  enqueue('saveAnswers', { id, changes: [...others, change] }, SAVE_DELAY);
}

/** An interruption carries the answers given so far, since it may be the one that submits the test. */
export const queueInterruption = (id: string, interruptionId: string = crypto.randomUUID()) =>
  enqueue('reportInterruption', { id, interruptionId, changes: unsentAnswers(id) });

/** Format 1 stored each attempt's pending changes under a separate key. */
export function migrateUnsent(id: string) {
  const key = `attempt-${id}`;
  try {
    const kept = JSON.parse(localStorage.getItem(key) ?? '{}') as Partial<
      Pick<RunningTest, 'responses'> & { interruptionIds: string[] }
    >;
    for (const [questionId, response] of Object.entries(kept.responses ?? {}))
      queueAnswer(id, { questionId, ...response });
    for (const interruptionId of kept.interruptionIds ?? []) queueInterruption(id, interruptionId);
    localStorage.removeItem(key);
  } catch {
    // A browser that blocks storage has nothing to migrate.
  }
}
