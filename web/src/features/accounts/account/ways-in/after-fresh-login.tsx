import { type ReactNode, useState } from 'react';
import type { Me } from '#shared/accounts/auth/api';
import { FRESH_LOGIN } from '#shared/accounts/auth/ways-in';
import { LogInAgain } from '@/features/accounts/auth/log-in-again';
import { hasCode } from '@/lib/api-error';
import { siteTime } from '@/lib/config';

interface Props {
  me: Me;
  /** Pass every failure to `onError`, since the server may find the login too old when this page did not. */
  children: (onError: (error: unknown) => void) => ReactNode;
}

/** The children stay mounted behind the login form, so that what was typed is kept. */
export function AfterFreshLogin({ me, children }: Props) {
  const [isStale, setStale] = useState(() => me.loggedInAt + FRESH_LOGIN < siteTime());
  return (
    <>
      {isStale && <LogInAgain me={me} onDone={() => setStale(false)} />}
      <div hidden={isStale}>{children((error) => setStale(hasCode(error, 'login_again')))}</div>
    </>
  );
}

/** `RequireRecentLogin` handles this failure, so a form does not show it. */
export const unlessStale = (error: Error | null) => (hasCode(error, 'login_again') ? null : error);
