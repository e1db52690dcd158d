import { type ReactNode, useState } from 'react';
import type { Me } from '#shared/accounts/auth/api';
import { RECENT_LOGIN_WINDOW } from '#shared/accounts/auth/login-methods';
import { LogInAgain } from '@/features/accounts/auth/log-in-again';
import { hasCode } from '@/lib/api-error';
import { serverTime } from '@/lib/config';

interface Props {
  me: Me;
  /** Pass every failure to `onError`, since the server may find the login too old when this page did not. */
  children: (onError: (error: unknown) => void) => ReactNode;
}

/** The children stay mounted behind the login form, so that what was typed is kept. */
export function RequireRecentLogin({ me, children }: Props) {
  const [isStale, setStale] = useState(() => me.loggedInAt + RECENT_LOGIN_WINDOW < serverTime());
  return (
    <>
      {isStale && <LogInAgain me={me} onDone={() => setStale(false)} />}
      <div hidden={isStale}>{children((error) => setStale(hasCode(error, 'login_again')))}</div>
    </>
  );
}

/** `RequireRecentLogin` handles this failure, so a form does not show it. */
export const ignoreStaleLogin = (error: Error | null) => (hasCode(error, 'login_again') ? null : error);
