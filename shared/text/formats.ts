/**
 * How a text is written. `plain` is literal apart from code, TeX, pictures, tables and `**bold**`, and is what an
 * absent format means.
 */
export const TEXT_FORMATS = ['plain', 'markdown', 'html'] as const;

export type TextFormat = (typeof TEXT_FORMATS)[number];

export interface FormattedText {
  text: string;
  format?: TextFormat;
}

/** `![what it shows](map.png)`. Without a file's extension it may as well be code, as in `![i](x)`. */
export const PICTURE_MARKUP =
  /!\[([^[\]\n]*)\]\(<?((?:[^()<>"\n]|\([^()<>"\n]*\))+?\.\w{3,4}|(?:https?|data):[^()<>"\s]+)>?(?: +"[^"\n]*")?\)/;

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export const escapeHtml = (text: string) => text.replace(/[&<>]/g, (sign) => ESCAPES[sign] ?? sign);

export const escapeAttribute = (text: string) => text.replace(/[&<>"]/g, (sign) => ESCAPES[sign] ?? sign);

export const pictureMarkup = (address: string, alt: string, format?: TextFormat) =>
  format === 'html'
    ? `<img src="${escapeAttribute(address)}" alt="${escapeAttribute(alt)}">`
    : `![${alt}](${address})`;

/** Whether a text consists entirely of HTML block elements. */
export const isWholeHtml = (text: string) =>
  /^<(p|div|table|[uo]l|pre|h[1-6])(\s[^<>]*)?>[^]+<\/(p|div|table|[uo]l|pre|h[1-6])>$/i.test(text);

/** Pictures in questions. Keys are content hashes, so they cannot be guessed without seeing the question. */
export const FIGURE_PREFIX = 'figure/';

const OWN_FIGURE = new RegExp(`^/${FIGURE_PREFIX}\\w+\\.webp$`);

/** Only the site's own figures are rendered: fetching another would tell its host who is taking a test. */
export const isOwnFigure = (address: string) => OWN_FIGURE.test(address);
