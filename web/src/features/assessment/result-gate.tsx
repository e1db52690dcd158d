import { type ReactNode, useEffect } from 'react';
import { Navigate } from 'react-router-dom';
import type { AttemptResult } from '#shared/api/grading';
import { hasCode, namesNothing } from '../../lib/api-error';
import { Loaded } from '../../ui/loaded';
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

export function ResultGate({ attemptId, whileOpen, otherwise, children }: Props) {
  const query = useResult(attemptId);
  useEffect(leaveFullScreen, []);
  if (hasCode(query.error, 'not_submitted')) return <Navigate to={whileOpen} replace />;
  if (namesNothing(query.error)) return <Navigate to={otherwise} replace />;
  return (
    <Loaded query={query} what="your result" skeleton={ANALYSING}>
      {children}
    </Loaded>
  );
}
