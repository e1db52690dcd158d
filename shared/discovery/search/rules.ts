import { ITEM_KINDS } from '../../content/catalog/ids';

export const SEARCH_KINDS = ['course', ...ITEM_KINDS] as const;

export type SearchKind = (typeof SEARCH_KINDS)[number];

export const MAX_QUERY_LENGTH = 100;
export const MIN_SUGGESTION_LENGTH = 2;

/** Normalises spelling variants: case, accents, and in Hindi the nukta and the two nasal signs. */
export const foldForSearch = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\u093c|\u200c|\u200d|['’]/g, '')
    .replaceAll('\u0901', '\u0902');
