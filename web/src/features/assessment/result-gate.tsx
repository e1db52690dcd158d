import { type ReactNode, useEffect } from 'react';
import type { AttemptResult } from '#shared/api/grading';
import { hasCode, namesNothing } from '../../lib/api-error';
import { Loaded } from '../../ui/loaded';
import { Redirect } from '../../ui/redirect';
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
  if (hasCode(query.error, 'not_submitted')) return <Redirect to={whileOpen} />;
  if (namesNothing(query.error)) return <Redirect to={otherwise} />;
  return (
    <Loaded query={query} what="your result" skeleton={ANALYSING}>
      {children}
    </Loaded>
  );
}
