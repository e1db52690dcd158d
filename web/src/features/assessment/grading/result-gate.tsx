import { useAtomValue } from 'jotai';
import { type ReactNode, useEffect } from 'react';
import type { AttemptResult, PendingResult } from '#shared/assessment/grading/api';
import { t } from '#shared/text/messages';
import { hasCode, isUnknownId } from '@/lib/api-error';
import { removeRunningTest, runningTestsAtom } from '@/lib/offline/running-tests';
import { Loaded } from '@/ui/loaded';
import { Redirect } from '@/ui/redirect';
import { usePendingChanges } from './attempt/pending';
import { deleteCachedAttempt } from './attempt/queries';
import { leaveFullScreen } from './full-screen';
import { resultPathOf } from './paths';
import { useResult } from './queries';
import { Analysing } from './waiting';

interface Props {
  attemptId: string;
  /** Where to go if the attempt is still open, and if there is no such attempt. */
  whileOpen: string;
  otherwise: string;
  /** What to show of a test whose results are not out. */
  pending?: (result: PendingResult, refetch: () => unknown) => ReactNode;
  children: (result: AttemptResult) => ReactNode;
}

/** Clears the running test from this device once its result is final. Pending answers may still add to it. */
function useFinished(id: string, { data: result, refetch }: ReturnType<typeof useResult>) {
  const test = useAtomValue(runningTestsAtom).find(({ attemptId }) => attemptId === id);
  const isSent = usePendingChanges(id).answers.length === 0;
  useEffect(() => {
    if (!test || !result || !isSent || result.startedAt !== test.startedAt) return;
    if ((test.lateAnswers ?? 0) > (result.lateAnswers ?? 0)) return void refetch();
    removeRunningTest(id);
    void deleteCachedAttempt(id);
  }, [id, test, result, isSent, refetch]);
}

export function ResultGate({ attemptId, whileOpen, otherwise, pending, children }: Props) {
  const query = useResult(attemptId);
  useEffect(leaveFullScreen, []);
  useFinished(attemptId, query);
  if (hasCode(query.error, 'not_submitted')) return <Redirect to={whileOpen} />;
  if (isUnknownId(query.error)) return <Redirect to={otherwise} />;
  return (
    <Loaded query={query} what={t('your result')} skeleton={<Analysing />}>
      {(result) =>
        'marks' in result
          ? children(result)
          : (pending?.(result, query.refetch) ?? <Redirect to={resultPathOf(result)} />)
      }
    </Loaded>
  );
}
