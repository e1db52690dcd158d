export const DEFAULT_LANGUAGE = 'en';

const languages = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

export const languageName = (tag: string) => languages.of(tag);

/** The `hi` of `intro.hi.srt`. */
export function languageIn(path: string) {
  const tag = /\.([a-z]{2,3}(?:-[a-z]{4})?(?:-[a-z]{2})?)\.\w+$/i.exec(path)?.[1];
  return tag && languageName(tag) ? Intl.getCanonicalLocales(tag)[0] : undefined;
}
