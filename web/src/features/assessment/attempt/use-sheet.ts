import { useWindowEvent } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { getDefaultStore, useAtom } from 'jotai';
import { RESET } from 'jotai/utils';
import { useEffect, useState } from 'react';
import type { Answer, AnswerSheet, Attempt } from '#shared/api/grading';
import { SECOND } from '#shared/time';
import { api } from '../../../lib/api';
import { storedAtom } from '../../../lib/stored';
import { changesIn, EMPTY_OUTBOX, isEmpty, merge, type Outbox, without } from './outbox';
import { withClockLead } from './queries';

/** Gathers quick changes, such as the digits of a number, into one save. */
const SAVE_DELAY = SECOND;
const RETRY_DELAY = 5 * SECOND;

async function deliver(id: string, outbox: Outbox) {
  const changes = changesIn(outbox);
  let sheet: AnswerSheet | undefined;
  for (const interruptionId of outbox.interruptionIds) {
    sheet = await api.grading.reportInterruption({ id, interruptionId, changes });
  }
  return withClockLead(sheet ?? (await api.grading.saveAnswers({ id, changes })));
}

const outboxOf = (attemptId: string) => storedAtom(`attempt-${attemptId}`, EMPTY_OUTBOX);

export const forgetOutbox = (attemptId: string) => getDefaultStore().set(outboxOf(attemptId), RESET);

/** The student's answers: shown at once, kept on the device, and sent until the server has them. */
export function useSheet(attempt: Attempt & { clockLead: number }) {
  const { attemptId: id } = attempt;
  const [outboxAtom] = useState(() => outboxOf(id));
  const [outbox, setOutbox] = useAtom(outboxAtom);
  const [sheet, setSheet] = useState<AnswerSheet & { clockLead: number }>(attempt);

  const saving = useMutation({
    mutationFn: (sent: Outbox) => deliver(id, sent),
    onSuccess(reply, sent) {
      setSheet(reply);
      setOutbox((current) => without(current, sent));
    },
  });
  const [isCutOff, setCutOff] = useState(false);
  if (!saving.isPending && saving.isError !== isCutOff) setCutOff(saving.isError);

  const submission = useMutation({
    async mutationFn() {
      if (outbox.interruptionIds.length > 0) await deliver(id, outbox);
      return api.grading.submitAttempt({ id, changes: changesIn(outbox) });
    },
    onSuccess: () => setOutbox(RESET),
  });

  const { mutate: save, isPending, isError } = saving;
  const isOpen = sheet.status === 'open' && !submission.isSuccess;
  useEffect(() => {
    if (!isOpen || isPending || isEmpty(outbox)) return undefined;
    const isUrgent = outbox.interruptionIds.length > 0;
    const timer = setTimeout(() => save(outbox), isError ? RETRY_DELAY : isUrgent ? 0 : SAVE_DELAY);
    return () => clearTimeout(timer);
  }, [outbox, isOpen, isPending, isError, save]);

  // Even with nothing to send, this brings another device's answers and sets the clock right.
  const catchUp = () => isOpen && !isPending && save(outbox);
  useWindowEvent('online', catchUp);
  useWindowEvent('visibilitychange', catchUp);

  const responses = merge(sheet.responses, outbox.responses);
  const serverNow = () => Date.now() + sheet.clockLead;

  return {
    responses,
    serverNow,
    submission,
    isOpen,
    deadline: sheet.deadline,
    interruptions: sheet.interruptions + outbox.interruptionIds.length,
    saveState: isEmpty(outbox) ? 'saved' : isCutOff ? 'offline' : 'saving',

    change(questionId: string, change: { answer?: Answer; review?: boolean }) {
      const { answer = null, review = false, at = 0 } = responses[questionId] ?? {};
      const response = { answer, review, ...change, at: Math.max(serverNow(), at + 1) };
      setOutbox((current) => ({ ...current, responses: { ...current.responses, [questionId]: response } }));
    },

    interrupt: () => {
      setOutbox((current) => ({
        ...current,
        interruptionIds: [...current.interruptionIds, crypto.randomUUID()],
      }));
    },
  } as const;
}

export type Sheet = ReturnType<typeof useSheet>;
