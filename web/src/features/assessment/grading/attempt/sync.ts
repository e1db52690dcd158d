import { useEffect } from 'react';
import { SECOND } from '#shared/time';
import { api } from '@/lib/api';
import { type RunningTest, recordAnswerSheet } from '@/lib/offline/running-tests';
import { jitter } from '../clock';

const SYNC_EVERY = 45 * SECOND;
const SYNC_JITTER = 15 * SECOND;

/** After the deadline a sync may grade the attempt, and everyone's deadline may be the same. */
const LATE_SYNC_JITTER = 75 * SECOND;

/** Fetches answers from another device, and syncs the clock. Returns whether the server responded. */
export const syncAttempt = (id: string) =>
  api.grading
    .saveAnswers({ id, changes: [] })
    .then((sheet) => recordAnswerSheet(id, sheet))
    .then(
      () => true,
      () => false,
    );

/** Asks for a test's added time and notices, whenever no other reply has brought them for a while. */
export function usePeriodicSync({ attemptId, kind, status, deadline, syncedAt = 0 }: RunningTest) {
  useEffect(() => {
    if (kind !== 'test' || status !== 'open') return undefined;
    const period = SYNC_EVERY + jitter(syncedAt < deadline ? SYNC_JITTER : LATE_SYNC_JITTER);
    const timer = setInterval(() => void syncAttempt(attemptId), period);
    return () => clearInterval(timer);
  }, [attemptId, kind, status, deadline, syncedAt]);
}
