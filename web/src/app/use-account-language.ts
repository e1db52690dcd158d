import { useAtom, useAtomValue } from 'jotai';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import type { Me } from '#shared/accounts/auth/api';
import { SOURCE_LANGUAGE } from '#shared/text/languages';
import { api } from '@/lib/api';
import { hasChosenAtom, rememberLanguage, translatorAtom } from '@/lib/language';
import { currentUserKey, ME, useMe } from '@/lib/me';
import { queryClient } from '@/lib/query-client';
import { isUninterruptible } from './routes';

/** A choice made here goes to the account. Otherwise the account's comes here, once a change of language would interrupt nothing. */
export function useAccountLanguage() {
  const me = useMe().data;
  const { language } = useAtomValue(translatorAtom);
  const { pathname } = useLocation();
  const [hasChosen, setHasChosen] = useAtom(hasChosenAtom);
  const id = me?.id;
  const saved = me?.language;
  useEffect(() => {
    if (!id) return;
    if (language === (saved ?? SOURCE_LANGUAGE)) {
      setHasChosen(false);
    } else if (hasChosen || !saved) {
      const remember = () =>
        queryClient.setQueryData<Me>(currentUserKey(ME), (old) => old && { ...old, language });
      api.account.putLanguage({ language }).then(remember, () => undefined);
    } else if (
      !isUninterruptible(pathname) &&
      !pathname.startsWith('/login') &&
      !document.querySelector('[aria-modal]')
    ) {
      rememberLanguage(saved).catch(() => undefined);
    }
  }, [id, saved, language, hasChosen, setHasChosen, pathname]);
}
