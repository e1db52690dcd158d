import { useWindowEvent } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { useAtomValue } from 'jotai';
import { useEffect } from 'react';
import type { Answer } from '#shared/assessment/grading/api';
import { SECOND } from '#shared/time';
import { api } from '@/lib/api';
import { isTransient } from '@/lib/api-error';
import { isOfflineAtom } from '@/lib/connection';
import { cancelPending } from '@/lib/offline/outbox';
import { endTest, type RunningTest } from '@/lib/offline/running-tests';
import {
  countPendingAnswers,
  currentResponses,
  queueAnswer,
  queueInterruption,
  pendingAnswers,
  pendingInterruptions,
  usePendingChanges,
} from './pending';
import { syncAttempt } from './sync';

const RETRY_EVERY = 5 * SECOND;

async function submit(id: string) {
  for (const interruption of pendingInterruptions(id)) await api.grading.reportInterruption(interruption);
  await api.grading.submitAttempt({ id, changes: pendingAnswers(id) });
  cancelPending(id);
  endTest(id);
}

/** The student's answers: shown at once, stored on the device, and sent by the outbox. */
export function useAnswerSheet(test: RunningTest) {
  const { attemptId: id, deadline, clockLead } = test;
  const unsent = usePendingChanges(id);
  const isDisconnected = useAtomValue(isOfflineAtom);
  const submission = useMutation({ mutationFn: () => submit(id) });

  useWindowEvent('online', () => void syncAttempt(id));
  useWindowEvent('visibilitychange', () => document.hidden || void syncAttempt(id));

  // A phone can report being online with no data, and then no event signals the reconnection.
  const { mutate: submitAgain } = submission;
  const awaitsLink = isTransient(submission.error);
  useEffect(() => {
    if (!awaitsLink) return undefined;
    let isWanted = true;
    const retry = () => void syncAttempt(id).then((isBack) => isBack && isWanted && submitAgain());
    const timer = setInterval(retry, RETRY_EVERY);
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  }, [id, awaitsLink, submitAgain]);

  const responses = currentResponses(test);
  const serverNow = () => Date.now() + clockLead;

  return {
    responses,
    serverNow,
    submission,
    deadline,
    isOpen: test.status === 'open',
    interruptions: test.interruptions + unsent.interruptions.length,
    pendingCount: countPendingAnswers(test),
    isDisconnected,

    /** `time` is how long the question has been on screen since its last change. */
    change(questionId: string, change: { answer?: Answer; review?: boolean }, time = 0) {
      const { answer = null, review = false, spent = 0, at = 0 } = responses[questionId] ?? {};
      queueAnswer(id, {
        questionId,
        answer,
        review,
        ...change,
        spent: spent + time,
        at: Math.max(serverNow(), at + 1),
      });
    },

    interrupt: () => queueInterruption(id),
  } as const;
}

export type AnswerSheetState = ReturnType<typeof useAnswerSheet>;
