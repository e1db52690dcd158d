import { useAtomValue } from 'jotai';
import type { Answer, AnswerChange } from '#shared/assessment/grading/api';
import { SECOND } from '#shared/time';
import { enqueueChange, pendingOfKind } from '@/lib/offline/outbox';
import { pendingAtom } from '@/lib/offline/pending';
import { mergeResponses, type RunningTest } from '@/lib/offline/running-tests';

/** Batches quick changes, such as the digits of a number, into one save. */
const SAVE_DELAY = SECOND;

export const pendingAnswers = (id: string) =>
  pendingOfKind('saveAnswers').find(({ input }) => input.id === id)?.input.changes ?? [];

export const pendingInterruptions = (id: string) =>
  pendingOfKind('reportInterruption').flatMap(({ input }) => (input.id === id ? input : []));

/** Subscribes to an attempt's changes that the server has not acknowledged. */
export function usePendingChanges(id: string) {
  useAtomValue(pendingAtom);
  return { answers: pendingAnswers(id), interruptions: pendingInterruptions(id) };
}

/** The server's responses, with this device's changes over them. */
export const currentResponses = ({ attemptId, responses }: RunningTest) =>
  mergeResponses(
    responses,
    Object.fromEntries(
      pendingAnswers(attemptId).map(({ questionId, ...response }) => [questionId, response]),
    ),
  );

export const isSameAnswer = (a: Answer = null, b: Answer = null) => JSON.stringify(a) === JSON.stringify(b);

/** A test also queues its visits and times, which are no answers. */
export const countPendingAnswers = ({ attemptId, kind, responses }: RunningTest) =>
  pendingAnswers(attemptId).filter(({ questionId, answer, at }) => {
    const saved = responses[questionId];
    return kind !== 'test' || (at > (saved?.at ?? 0) && !isSameAnswer(answer, saved?.answer));
  }).length;

export function queueAnswer(id: string, change: AnswerChange, delay = SAVE_DELAY) {
  const others = pendingAnswers(id).filter(({ questionId }) => questionId !== change.questionId);
  enqueueChange('saveAnswers', { id, changes: [...others, change] }, delay);
}

/** An interruption carries the answers given so far, since it may be the one that submits the test. */
export const queueInterruption = (id: string, interruptionId: string = crypto.randomUUID()) =>
  enqueueChange('reportInterruption', { id, interruptionId, changes: pendingAnswers(id) });

/** Format 1 stored each attempt's pending changes under a separate key. */
export function migratePendingChanges(id: string) {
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
