import { foldForSearch } from '#shared/discovery/search/rules';

/**
 * Only words that have no innocent use. A general list would refuse "retarded", "stop cock", "prick punch" and
 * "bastard file", and no list of exceptions could be complete.
 */
const ABUSE = [
  '(?:mother|cluster)?f+[u*]+[c*]+k+(?:s|ed|ers?|ing?|face|heads?|wits?)?',
  '(?:bull|horse|dip)?sh+[i*]+t+(?:s|ty|ting|heads?|holes?)?',
  '(?:ass|arse)holes?',
  'dumbass(?:es)?',
  'cunts?',
  'dickheads?',
  'cocksuckers?',
  'wankers?',
  'whores?',
  'sluts?',
  'niggers?',
  '(?:maa?dar|b[ae]he?n|bhen)ch[ou]+d',
  'bhosa?d(?:i|ike)',
  'मादरचोद',
  '(?:बहन|भेन)चोद',
];

const ABUSIVE = new RegExp(`^(?:${ABUSE.join('|')})$`);
const WORD = /[\p{L}\p{M}\p{N}@$*_]+/gu;
const SUBSTITUTIONS: Record<string, string> = { '1': 'i', '0': 'o', '@': 'a', $: 's' };

/** No listed word is longer, even with repeated letters. */
const MAX_LENGTH = 40;

/** A Bengali surname, and a power in Python. */
const FALSE_POSITIVES = new Set(['Shit', 'f**k']);

const isAbusive = (word: string) =>
  !FALSE_POSITIVES.has(word) &&
  word.length <= MAX_LENGTH &&
  ABUSIVE.test(foldForSearch(word).replace(/[10@$]/g, (sign) => SUBSTITUTIONS[sign] ?? sign));

/** The first abusive word in a text, as typed. Only whole words match, so the name Harshit passes. */
export const findAbuse = (text: string) => text.match(WORD)?.find(isAbusive);
