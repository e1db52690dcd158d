/** What students read. A message is written in English, in ICU's syntax, and that text is its id in every catalogue. */
import { type Messages, setupI18n } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { localeOf, SOURCE_LANGUAGE } from './languages';

/** Compiled messages, by `keyOf` their id. */
export type Catalogue = Messages;

export interface Values {
  [name: string]: string | number | Phrase | undefined;
}

/** A message that the server stores or sends, and that is translated when it is shown. */
export interface Phrase {
  id: string;
  values?: Values;
  english: string;
}

/** A string is a message without values, or else text that stays as it is. */
export type Translatable = string | Phrase;

const timeZone = 'Asia/Kolkata';

/** For the server's messages, which cannot know the reader's zone: `{at, date, day}`. */
const FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  day: { dateStyle: 'long', timeZone },
  weekday: { weekday: 'long', timeZone },
  clock: { timeStyle: 'short', timeZone },
};

/** The library would read `\u0041` in a student's name as an escape, so a private character stands in for the backslash. */
const BACKSLASH = '\uF8FF';

/** A hash, which keeps the English out of a catalogue's download. The build refuses two ids that share one. */
export function keyOf(id: string) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < id.length; at++) hash = Math.imul(hash ^ id.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** A message that the catalogue lacks stays in English. */
export function createTranslator(language: string, catalogue: Catalogue) {
  const messages = { ...catalogue };
  const i18n = setupI18n({
    locale: language,
    locales: localeOf(language),
    messages: { [language]: messages },
  });

  function translate(text: Translatable, given?: Values): string {
    const { id, values, english } =
      typeof text === 'string' ? { id: text, values: given, english: undefined } : text;
    const key = keyOf(id);
    if (!Object.hasOwn(messages, key)) {
      if (english !== undefined || !values) return english ?? id;
      messages[key] = compileMessage(id);
    }
    const prepared = Object.entries(values ?? {}).map(([name, value]) => {
      const shown = typeof value === 'object' ? translate(value) : value;
      return [name, typeof shown === 'string' ? shown.replaceAll('\\', BACKSLASH) : shown];
    });
    return i18n
      ._(key, Object.fromEntries(prepared) as Values, { formats: FORMATS })
      .replaceAll(BACKSLASH, '\\');
  }
  return { language, translate };
}

export type Translator = ReturnType<typeof createTranslator>;

const ENGLISH = createTranslator(SOURCE_LANGUAGE, {});

let active = ENGLISH;

/** Only the web app calls this. On the server, `t` always gives English. */
export const activate = (translator: Translator) => void (active = translator);

export const activeLanguage = () => active.language;

export const activeLocale = () => localeOf(active.language);

/** Translates a message. The language can change, so call it when the text is shown and never at import. */
export const t = (text: Translatable, values?: Values) => active.translate(text, values);

/** Marks a message that is translated later, such as one in a constant. */
export const msg = <Id extends string>(id: Id) => id;

export const phrase = (id: string, values?: Values): Phrase => ({
  id,
  values,
  english: ENGLISH.translate(id, values),
});

export const englishOf = (text: Translatable) => (typeof text === 'string' ? text : text.english);

/** For a message that is a value of another, where a plain string would stay as it is. */
export const toPhrase = (text: Translatable): Phrase =>
  typeof text === 'string' ? { id: text, english: text } : text;

/** A user's text, which must not be translated even if it reads like a message. */
export const verbatim = (text: string) => phrase('{text}', { text });

export const joinSentences = (start: Translatable, ...rest: (Translatable | false | undefined)[]) =>
  rest.reduce<Phrase>(
    (first, next) => (next ? phrase('{first} {second}', { first, second: toPhrase(next) }) : first),
    toPhrase(start),
  );

/** Such as "notes, slides and quizzes". */
export const formatList = (parts: string[], type: Intl.ListFormatType = 'conjunction') =>
  new Intl.ListFormat(activeLocale(), { type }).format(parts);
