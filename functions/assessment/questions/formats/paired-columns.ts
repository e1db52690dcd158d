/** Finds the columns of a table that translate others, such as `question_hi` or "Option A (Hindi)". */
import { nameOfLanguage } from '#shared/text/content-languages';
import { SOURCE_LANGUAGE } from '#shared/text/languages';
import { COMMON_LANGUAGES, readLanguage } from '#shared/text/read-language';
import { isDevanagari } from '#shared/text/sound-key';
import { quoted } from '../../../platform/file-problems';
import { headingKey } from '../../../platform/tables/header';
import { COLUMNS, TRANSLATABLE, translatedHeading } from './table-columns';

/** In place of a language's name, where a column says which each row has. */
export const ANY_LANGUAGE = 'translation';

const ALIASES = new Map([
  ['eng', 'en'],
  ['hin', 'hi'],
  ['translated', ANY_LANGUAGE],
  [ANY_LANGUAGE, ANY_LANGUAGE],
]);

const COLUMNS_BY_KEY = new Map(
  [...TRANSLATABLE, 'answer' as const].flatMap((column) =>
    COLUMNS[column].map((heading) => [headingKey(heading), column] as const),
  ),
);

function languageIn(word = '') {
  const language = ALIASES.get(word.toLowerCase()) ?? readLanguage(word) ?? '';
  // Many a short word is some language's code: `id` is Indonesian, and `no` Norwegian.
  return [...COMMON_LANGUAGES, ANY_LANGUAGE].includes(language) ? language : undefined;
}

function readHeading(heading: string) {
  const words = (
    heading
      .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).filter((word) => !/^(in|में)$/i.test(word));
  const readings = [
    [words.slice(0, -1), words.at(-1)],
    [words.slice(1), words[0]],
  ] as const;
  for (const [rest, word] of readings) {
    const column = COLUMNS_BY_KEY.get(headingKey(rest.join('')));
    const language = column && languageIn(word);
    if (language) return { heading, column, language };
  }
  return { heading, column: COLUMNS_BY_KEY.get(headingKey(heading)), language: undefined };
}

/**
 * The question's own language is that of the columns that name none, or else English, or else the first.
 * `labels` are the headings as `COLUMNS` has them.
 */
export function pairColumns(headings: string[]) {
  const named = headings.map(readHeading);
  const plain = named.filter(({ column, language }) => column === 'question' && !language);
  // "Question" beside "प्रश्न".
  const isByScript = new Set(plain.map(({ heading }) => isDevanagari(heading))).size > 1;
  const read = named.map((each) =>
    isByScript && each.column && each.column !== 'answer' && isDevanagari(each.heading)
      ? { ...each, language: each.language ?? 'hi' }
      : each,
  );
  const languages = read.flatMap(({ column, language }) => (column === 'question' && language) || []);
  const own =
    plain.length > 0 ? undefined : (languages.find((each) => each === SOURCE_LANGUAGE) ?? languages[0]);
  const language = languages.find((each) => each !== own);

  const warnings: string[] = [];
  const labels = read.map(({ heading, column, language: its }) => {
    if (!column || !its) return heading;
    if (its === language && column !== 'answer') return translatedHeading(column);
    const isOwn = its === (own ?? SOURCE_LANGUAGE) && its !== language;
    if (isOwn && !read.some((other) => other.column === column && !other.language))
      return COLUMNS[column][0] ?? '';
    const name = its === ANY_LANGUAGE ? its : nameOfLanguage(its);
    const reason =
      column === 'answer'
        ? 'A question has one key, in every language.'
        : language
          ? 'A question has one translation.'
          : `A translation needs a column "question (${name})" beside "question".`;
    warnings.push(`The column ${quoted(heading)} is ignored. ${reason}`);
    return '';
  });
  return { labels, warnings, language: language === ANY_LANGUAGE ? undefined : language };
}
