/** A name for display: on one line, with single spaces. */
export const normalizeName = (text: string) =>
  text
    .normalize('NFC')
    .replace(/[\s\p{Cc}\u200B]+/gu, ' ')
    .trim();

/** Names that differ only in case, spacing or `&` for `and` mean the same thing. */
export const nameKey = (name: string) =>
  normalizeName(name.replaceAll('&', ' and ')).normalize('NFKC').toLowerCase();
