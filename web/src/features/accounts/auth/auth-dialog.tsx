import { useLocation, useNavigate } from 'react-router-dom';
import { safeRedirectPath } from '#shared/site-path';
import { t } from '#shared/text/messages';
import { closeDialog, openDialog } from '@/lib/dialogs';
import { Dialog } from '@/ui/dialog';
import { AuthForm } from './auth-form';
import { AUTH_TITLES, type AuthMode } from './email-form';

/** Without a redirect, the student stays on the page behind the dialog. */
export default function AuthDialog({ mode, redirect }: { mode: AuthMode; redirect?: string }) {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();

  function finish(signedIn: boolean) {
    closeDialog();
    if (signedIn && redirect) void navigate(safeRedirectPath(redirect));
  }

  return (
    <Dialog title={t(AUTH_TITLES[mode])} size="26rem" onClose={closeDialog}>
      <AuthForm
        mode={mode}
        onModeChange={(next) => openDialog({ name: 'auth', mode: next, redirect })}
        redirect={redirect ?? pathname + search}
        onDone={finish}
      />
    </Dialog>
  );
}
