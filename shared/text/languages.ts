/** The language of the source code's messages, which staff consoles and invoices always use. */
export const SOURCE_LANGUAGE = 'en';

export const LANGUAGE_CODE = /^[a-z]{2,3}$/;

/** The name of both the query parameter and the cookie that choose a language. */
export const LANGUAGE_PARAMETER = 'lang';

/** India's digit grouping and order of dates, in any language. */
export const localeOf = (language: string) => `${language}-IN-u-nu-latn`;

/** The address of a page in a language. */
export const inLanguage = (url: string, language: string) =>
  language === SOURCE_LANGUAGE ? url : `${url}?${LANGUAGE_PARAMETER}=${language}`;
