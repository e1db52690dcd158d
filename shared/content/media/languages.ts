import { findLanguageName } from '../../text/content-languages';

export const DEFAULT_LANGUAGE = 'en';

/** The `hi` of `intro.hi.srt`. */
export function languageIn(path: string) {
  const tag = /\.([a-z]{2,3}(?:-[a-z]{4})?(?:-[a-z]{2})?)\.\w+$/i.exec(path)?.[1];
  return tag && findLanguageName(tag) ? Intl.getCanonicalLocales(tag)[0] : undefined;
}
