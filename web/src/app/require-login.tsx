import { useEffect, useEffectEvent, useState } from 'react';
import { Outlet, useLocation, useNavigate } from 'react-router-dom';
import { safeRedirectPath } from '#shared/site-path';
import { t } from '#shared/text/messages';
import { openDialog } from '@/lib/dialogs';
import { useUserId } from '@/lib/me';
import { useNavigationState } from '@/lib/navigation';
import { notify } from '@/lib/notify';
import { useAtLeast } from '@/lib/screen';

/** Sends a visitor to log in, and afterwards on to the page that they asked for. */
export function RequireLogin() {
  const signedIn = !!useUserId();
  const [cameSignedIn] = useState(signedIn);
  const onDesktop = useAtLeast('md');
  const { pathname, search } = useLocation();
  const { possibleFrom } = useNavigationState<{ possibleFrom: string }>();
  const navigate = useNavigate();

  const turnAway = useEffectEvent(() => {
    // Someone who has just logged out is not asked to log in again.
    if (cameSignedIn) return navigate('/', { replace: true });
    const redirect = pathname + search;
    notify({ message: t('Login to continue!') });
    if (!onDesktop) return navigate('/login', { replace: true, state: { redirect } });
    openDialog({ name: 'auth', mode: 'login', redirect });
    return navigate(safeRedirectPath(possibleFrom), { replace: true, state: { reason: 'unAuthenticated' } });
  });

  useEffect(() => {
    if (!signedIn) void turnAway();
  }, [signedIn]);

  return signedIn ? <Outlet /> : null;
}
