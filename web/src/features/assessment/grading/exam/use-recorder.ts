import { useEffect, useEffectEvent } from 'react';
import type { Answer } from '#shared/assessment/grading/api';
import { SECOND } from '#shared/time';
import { findRunningTest } from '@/lib/offline/running-tests';
import { currentResponses, queueAnswer } from '../attempt/pending';
import { useStopwatch } from '../attempt/use-stopwatch';

const VISIT_DELAY = 30 * SECOND;

/** Records answers, and each visit to a question with its time. `shownId` is the question on screen. */
export function useRecorder(attemptId: string, shownId: string | undefined) {
  const takeTime = useStopwatch(shownId);

  function record(questionId: string, change?: { answer: Answer; review?: boolean }, delay?: number) {
    // Read from the store, since one tap may record twice before the next render.
    const test = findRunningTest(attemptId);
    if (test?.status !== 'open') return;
    const { answer = null, review = false, spent = 0, at = 0 } = currentResponses(test)[questionId] ?? {};
    // A visit is dated just after the response that it repeats, so a later answer from another device beats it.
    const changedAt = Math.max(at + 1, change ? Date.now() + test.clockLead : 0);
    const response = { answer, review, ...change, spent: spent + takeTime(questionId), at: changedAt };
    queueAnswer(attemptId, { questionId, ...response }, delay);
  }

  const recordVisit = (questionId: string, delay = VISIT_DELAY) => record(questionId, undefined, delay);

  const onVisit = useEffectEvent((questionId: string) => recordVisit(questionId));
  useEffect(() => {
    if (!shownId) return undefined;
    const visit = () => onVisit(shownId);
    const onHide = () => document.hidden && visit();
    visit();
    document.addEventListener('visibilitychange', onHide);
    return () => {
      document.removeEventListener('visibilitychange', onHide);
      visit();
    };
  }, [shownId]);

  return { record, recordVisit };
}
