import { SOURCE_LANGUAGE } from '#shared/text/languages';
import { createTranslator, type Translator } from '#shared/text/messages';

const translators = new Map<string, Translator>();

/** For text that the browser cannot translate: mail, pushes and calendars. An unknown language gives English. */
export async function findTranslator(language = SOURCE_LANGUAGE): Promise<Translator> {
  const known = translators.get(language);
  if (known) return known;
  const found = (await import('#catalogues')).LANGUAGES.find(({ code }) => code === language);
  if (!found) return findTranslator();
  const translator = createTranslator(language, (await found.load()).default);
  translators.set(language, translator);
  return translator;
}
