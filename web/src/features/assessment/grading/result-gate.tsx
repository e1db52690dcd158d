import { useAtomValue } from 'jotai';
import { type ReactNode, useEffect } from 'react';
import type { AttemptResult } from '#shared/assessment/grading/api';
import { hasCode, namesNothing } from '@/lib/api-error';
import { forgetTest, runningTestsAtom } from '@/lib/offline/running';
import { Loaded } from '@/ui/loaded';
import { Redirect } from '@/ui/redirect';
import { forgetPaper } from './attempt/queries';
import { useUnsent } from './attempt/unsent';
import { leaveFullScreen } from './full-screen';
import { useResult } from './queries';
import { ANALYSING } from './waiting';

interface Props {
  attemptId: string;
  /** Where to go if the attempt is still open, and if there is no such attempt. */
  whileOpen: string;
  otherwise: string;
  children: (result: AttemptResult) => ReactNode;
}

/** Clears the running test from this device once its result is final. Pending answers may still add to it. */
function useFinished(id: string, { data: result, refetch }: ReturnType<typeof useResult>) {
  const test = useAtomValue(runningTestsAtom).find(({ attemptId }) => attemptId === id);
  const isSent = useUnsent(id).answers.length === 0;
  useEffect(() => {
    if (!test || !result || !isSent || result.startedAt !== test.startedAt) return;
    if ((test.lateAnswers ?? 0) > (result.lateAnswers ?? 0)) return void refetch();
    forgetTest(id);
    void forgetPaper(id);
  }, [id, test, result, isSent, refetch]);
}

export function ResultGate({ attemptId, whileOpen, otherwise, children }: Props) {
  const query = useResult(attemptId);
  useEffect(leaveFullScreen, []);
  useFinished(attemptId, query);
  if (hasCode(query.error, 'not_submitted')) return <Redirect to={whileOpen} />;
  if (namesNothing(query.error)) return <Redirect to={otherwise} />;
  return (
    <Loaded query={query} what="your result" skeleton={ANALYSING}>
      {children}
    </Loaded>
  );
}
