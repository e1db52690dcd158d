const TAKES_ARGUMENT = /^(a?(sin|cos|tan)|ln|log|√)$/;
const ENDS_IN_VALUE = /[\d.)!πe]$/;
const BEGINS_VALUE = /^[\da-z.(π√]/;

/** The display after a key. × is written where two values would run into one, as 2, e, −, 3 would into 2e−3. */
export function withKey(keyed: string, key: string) {
  if (key === 'AC') return '';
  if (key === 'Del') return keyed.replace(/[a-z√]+\($|.$/, '');
  const multiplies =
    key === 'e' || key === '10^' ? ENDS_IN_VALUE.test(keyed) : keyed.endsWith('e') && BEGINS_VALUE.test(key);
  return keyed + (multiplies ? '×' : '') + key + (TAKES_ARGUMENT.test(key) ? '(' : '');
}

/** Brackets a negative result before ^ or !, which would otherwise take its digits without their sign. */
export function carriedOn(result: string, text: string) {
  const added = text.slice(result.length);
  return result.startsWith('-') && text.startsWith(result) && /^\s*[\^!]/.test(added)
    ? `(${result})${added}`
    : text;
}
