/** The languages of courses and questions, which need not be among those of the interface. */
import { SOURCE_LANGUAGE } from './languages';

const LANGUAGE_TAG = /^[a-z]{2,3}(?:-[A-Z][a-z]{3})?(?:-[A-Z]{2})?$/;

const namesByReader = new Map<string, Intl.DisplayNames>();

export function findLanguageName(tag: string, reader = SOURCE_LANGUAGE) {
  const names =
    namesByReader.get(reader) ?? new Intl.DisplayNames(reader, { type: 'language', fallback: 'none' });
  namesByReader.set(reader, names);
  return names.of(tag);
}

export const nameOfLanguage = (tag: string, reader?: string) => findLanguageName(tag, reader) ?? tag;

export const isLanguage = (tag: string) => LANGUAGE_TAG.test(tag) && !!findLanguageName(tag);

/** A course in English stores no language. */
export const languageOf = ({ language }: { language?: string }) => language ?? SOURCE_LANGUAGE;

export const storedLanguage = (tag: string) => (tag === SOURCE_LANGUAGE ? undefined : tag);

/** A guess, for a text that states no language. Undefined for India's other scripts. */
export function languageByScript(text: string) {
  if (/\p{Script=Devanagari}/u.test(text)) return 'hi';
  return /[\u0600-\u06ff\u0980-\u0dff]/.test(text) ? undefined : SOURCE_LANGUAGE;
}
