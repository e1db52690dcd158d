import { useWindowEvent } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { useAtomValue } from 'jotai';
import { useEffect } from 'react';
import type { Answer } from '#shared/assessment/grading/api';
import { SECOND } from '#shared/time';
import { api } from '@/lib/api';
import { mayPass } from '@/lib/api-error';
import { isCutOffAtom } from '@/lib/connection';
import { withdraw } from '@/lib/offline/outbox';
import { endTest, mergeResponses, type RunningTest, takeSheet } from '@/lib/offline/running';
import { queueAnswer, queueInterruption, unsentAnswers, unsentInterruptions, useUnsent } from './unsent';

const RETRY_EVERY = 5 * SECOND;

async function submit(id: string) {
  for (const interruption of unsentInterruptions(id)) await api.grading.reportInterruption(interruption);
  await api.grading.submitAttempt({ id, changes: unsentAnswers(id) });
  withdraw(id);
  endTest(id);
}

/** Fetches answers from another device, and syncs the clock. Returns whether the server responded. */
const catchUp = (id: string) =>
  api.grading
    .saveAnswers({ id, changes: [] })
    .then((sheet) => takeSheet(id, sheet))
    .then(
      () => true,
      () => false,
    );

/** The student's answers: shown at once, stored on the device, and sent by the outbox. */
export function useSheet(test: RunningTest) {
  const { attemptId: id, deadline, clockLead } = test;
  const unsent = useUnsent(id);
  const isCutOff = useAtomValue(isCutOffAtom);
  const submission = useMutation({ mutationFn: () => submit(id) });

  useWindowEvent('online', () => void catchUp(id));
  useWindowEvent('visibilitychange', () => document.hidden || void catchUp(id));

  // A phone can report being online with no data, and then no event signals the reconnection.
  const { mutate: submitAgain } = submission;
  const awaitsLink = mayPass(submission.error);
  useEffect(() => {
    if (!awaitsLink) return undefined;
    let isWanted = true;
    const retry = () => void catchUp(id).then((isBack) => isBack && isWanted && submitAgain());
    const timer = setInterval(retry, RETRY_EVERY);
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  }, [id, awaitsLink, submitAgain]);

  const changed = Object.fromEntries(
    unsent.answers.map(({ questionId, ...response }) => [questionId, response]),
  );
  const responses = mergeResponses(test.responses, changed);
  const serverNow = () => Date.now() + clockLead;

  return {
    responses,
    serverNow,
    submission,
    deadline,
    isOpen: test.status === 'open',
    interruptions: test.interruptions + unsent.interruptions.length,
    unsentCount: unsent.answers.length,
    isCutOff,

    change(questionId: string, change: { answer?: Answer; review?: boolean }) {
      const { answer = null, review = false, at = 0 } = responses[questionId] ?? {};
      queueAnswer(id, { questionId, answer, review, ...change, at: Math.max(serverNow(), at + 1) });
    },

    interrupt: () => queueInterruption(id),
  } as const;
}

export type Sheet = ReturnType<typeof useSheet>;
