import { isLanguage, nameOfLanguage } from './content-languages';
import { SOURCE_LANGUAGE } from './languages';

/** Those that a file may give by name, and that head the studio's lists. */
export const COMMON_LANGUAGES = [
  'en',
  'hi',
  'as',
  'bn',
  'gu',
  'kn',
  'ml',
  'mr',
  'or',
  'pa',
  'sa',
  'ta',
  'te',
  'ur',
];

/** The tag for a code or a name as someone typed it: `HI`, `Hindi`, `हिंदी`. */
export function readLanguage(typed: string) {
  const text = typed.trim().toLowerCase().replace('हिंदी', 'हिन्दी');
  const named = COMMON_LANGUAGES.find((tag) =>
    [SOURCE_LANGUAGE, tag].some((reader) => nameOfLanguage(tag, reader).toLowerCase() === text),
  );
  const [tag] = /^[a-z]{2,3}([-_][a-z]{4})?([-_][a-z]{2})?$/.test(text)
    ? Intl.getCanonicalLocales(text.replaceAll('_', '-'))
    : [];
  return named ?? (tag && isLanguage(tag) ? tag : undefined);
}
