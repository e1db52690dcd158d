import { useAtomValue } from 'jotai';
import { LANGUAGES } from '#catalogues';
import { LANGUAGE_PARAMETER } from '#shared/text/languages';
import { t } from '#shared/text/messages';
import { chooseLanguage, translatorAtom } from '@/lib/language';
import { notifyFailure } from '@/lib/notify';
import classes from './language-switch.module.css';

/** A native list under a small mark, which is all that a phone's header has room for. */
export function LanguageSwitch({ isCrowded }: { isCrowded: boolean }) {
  const { language } = useAtomValue(translatorAtom);
  if (LANGUAGES.length < 2) return null;
  return (
    <span className={classes.switch} data-crowded={isCrowded || undefined}>
      <span aria-hidden>अ/A</span>
      <select
        name={LANGUAGE_PARAMETER}
        aria-label={t('Language')}
        value={language}
        onChange={({ target }) => void chooseLanguage(target.value).catch(notifyFailure)}
      >
        {LANGUAGES.map(({ code, name }) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}
