import { useLocation, useNavigate } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { openDialog } from './dialogs';
import { notify } from './notify';
import { useAtLeast } from './screen';

/** Asks for a login or a sign-up: in a dialog on a desktop, and on a page of its own on anything smaller. */
export function useAuthPrompt() {
  const onDesktop = useAtLeast('md');
  const navigate = useNavigate();
  const { pathname, search, hash } = useLocation();

  function prompt(mode: 'login' | 'signUp' = 'login', redirect?: string) {
    if (onDesktop) openDialog({ name: 'auth', mode, redirect });
    else void navigate('/login', { state: { mode, redirect: redirect ?? pathname + search + hash } });
  }

  /** Says why a login is needed, and offers one. */
  const suggest = (message: string, redirect?: string) =>
    notify({ message: t(message), action: { label: t('Login'), run: () => prompt('login', redirect) } });

  return { prompt, suggest };
}
