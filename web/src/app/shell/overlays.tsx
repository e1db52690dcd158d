import { useAtomValue } from 'jotai';
import { lazy, Suspense } from 'react';
import { dialogAtom } from '@/lib/dialogs';
import { hasNotifiedAtom } from '@/lib/notify';

const AuthDialog = lazy(() => import('@/features/accounts/auth/auth-dialog'));
const LogoutDialog = lazy(() => import('@/features/accounts/auth/logout-dialog'));
const ClearNotificationsDialog = lazy(() => import('@/features/community/notifications/clear-dialog'));
const SessionEndedDialog = lazy(() => import('@/features/accounts/auth/session-ended-dialog'));
const Snackbars = lazy(() => import('@/lib/snackbars'));

export function Overlays() {
  const dialog = useAtomValue(dialogAtom);
  const hasNotified = useAtomValue(hasNotifiedAtom);
  return (
    <>
      <Suspense>
        {dialog?.name === 'auth' && <AuthDialog mode={dialog.mode} redirect={dialog.redirect} />}
        {dialog?.name === 'logout' && <LogoutDialog />}
        {dialog?.name === 'clearNotifications' && <ClearNotificationsDialog />}
        {dialog?.name === 'sessionEnded' && <SessionEndedDialog message={dialog.message} />}
      </Suspense>
      <Suspense>{hasNotified && <Snackbars />}</Suspense>
    </>
  );
}
