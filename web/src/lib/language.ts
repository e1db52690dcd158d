import { atom, getDefaultStore } from 'jotai';
import { CORRECTIONS, LANGUAGES } from '#catalogues';
import { LANGUAGE_PARAMETER, SOURCE_LANGUAGE } from '#shared/text/languages';
import { activate, createTranslator } from '#shared/text/messages';

const COOKIE_SECONDS = 400 * 24 * 60 * 60;

export const ENGLISH = createTranslator(SOURCE_LANGUAGE, CORRECTIONS);

/** The student's language. The app subscribes, and renders anew when it changes. */
export const translatorAtom = atom(ENGLISH);

/** The student has chosen in this tab, and their account has yet to be told. */
export const hasChosenAtom = atom(false);

const findLanguage = (code?: string | null) => LANGUAGES.find((each) => each.code === code);

/** A language that the academy does not have gives English. */
export async function loadLanguage(code?: string) {
  const language = code === SOURCE_LANGUAGE ? undefined : findLanguage(code);
  const translator = language ? createTranslator(language.code, (await language.load()).default) : ENGLISH;
  getDefaultStore().set(translatorAtom, translator);
}

/** A cookie and not local storage, so that the next page arrives rendered in it. */
export async function rememberLanguage(code: string) {
  await loadLanguage(code);
  document.cookie = `${LANGUAGE_PARAMETER}=${code}; path=/; max-age=${COOKIE_SECONDS}; samesite=lax`;
  // Otherwise a reload would bring back the language of the link that the student came by.
  const url = new URL(location.href);
  if ((url.searchParams.get(LANGUAGE_PARAMETER) ?? code) === code) return;
  url.searchParams.delete(LANGUAGE_PARAMETER);
  history.replaceState(history.state, '', url);
}

export async function chooseLanguage(code: string) {
  await rememberLanguage(code);
  getDefaultStore().set(hasChosenAtom, true);
}

/** The address's language, or else the one that this browser had. If its catalogue cannot be had, the app is in English. */
export async function loadFirstLanguage() {
  const asked = findLanguage(new URLSearchParams(location.search).get(LANGUAGE_PARAMETER));
  const [, kept] = new RegExp(`(?:^|; )${LANGUAGE_PARAMETER}=(\\w+)`).exec(document.cookie) ?? [];
  await (asked ? chooseLanguage(asked.code) : loadLanguage(kept)).catch(() => undefined);
  const translator = getDefaultStore().get(translatorAtom);
  activate(translator);
  return translator.language;
}
